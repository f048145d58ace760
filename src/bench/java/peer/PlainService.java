package peer;

import jakarta.validation.Valid;
import jakarta.validation.constraints.NotBlank;
import jakarta.validation.constraints.NotEmpty;
import java.util.List;
import org.springframework.boot.autoconfigure.SpringBootApplication;
import org.springframework.boot.builder.SpringApplicationBuilder;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestBody;
import org.springframework.web.bind.annotation.RestController;

/**
 * The service that a caller would write instead of calling ours: Spring Boot with Actuator, a validated record, and a
 * {@link HashSetSearch}. It is outside {@code io.wordladder}, so that neither application finds the other's beans.
 */
@SpringBootApplication
@RestController
public class PlainService {
    public record Question(
            @NotBlank String begin,
            @NotBlank String target,
            @NotEmpty List<String> words) {}

    public record Answer(boolean found, int steps, List<String> path) {}

    @PostMapping("/ladder")
    Answer findLadder(@Valid @RequestBody Question question) {
        List<String> path = HashSetSearch.path(question.begin(), question.target(), question.words());
        return new Answer(!path.isEmpty(), Math.max(0, path.size() - 1), path);
    }

    public static void main(String[] args) {
        new SpringApplicationBuilder(PlainService.class)
                .properties(
                        // By default, Tomcat closes a connection after 100 requests.
                        "server.tomcat.max-keep-alive-requests=-1",
                        // These are on the class path only because our service uses them.
                        "springdoc.api-docs.enabled=false",
                        "springdoc.swagger-ui.enabled=false")
                .run(args);
    }
}
