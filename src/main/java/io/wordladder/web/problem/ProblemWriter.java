package io.wordladder.web.problem;

import io.micrometer.core.instrument.Counter;
import io.micrometer.core.instrument.MeterRegistry;
import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletResponse;
import java.io.IOException;
import java.util.EnumMap;
import java.util.Map;
import java.util.Objects;
import org.springframework.http.HttpHeaders;
import org.springframework.http.HttpStatus;
import org.springframework.http.MediaType;
import org.springframework.stereotype.Component;
import tools.jackson.databind.json.JsonMapper;

/** The one place where an error is sent and counted. It writes bytes itself, so Accept has no say. */
@Component
public class ProblemWriter {

    public static final int RETRY_SECONDS = 1;

    private static final int LONGEST_INSTANCE = 500;

    private final JsonMapper json;
    private final Map<Code, Counter> counters = new EnumMap<>(Code.class);

    ProblemWriter(JsonMapper json, MeterRegistry registry) {
        this.json = json;
        for (Code code : Code.values()) {
            counters.put(
                    code,
                    Counter.builder("ladder.refusals")
                            .description("Error replies")
                            .tag("code", code.name())
                            .register(registry));
        }
    }

    public void write(Refusal refusal, HttpServletRequest request, HttpServletResponse response) throws IOException {
        Code code = refusal.code();
        Objects.requireNonNull(counters.get(code)).increment();
        String path = request.getRequestURI();
        byte[] body = json.writeValueAsBytes(new Problem(
                HttpStatus.valueOf(code.status()).getReasonPhrase(),
                code.status(),
                code.name(),
                path == null || path.length() > LONGEST_INSTANCE ? null : path,
                refusal.detail(),
                refusal.fields()));
        response.setStatus(code.status());
        response.setContentType(MediaType.APPLICATION_PROBLEM_JSON_VALUE);
        response.setContentLength(body.length);
        if (code == Code.BUSY) {
            response.setIntHeader(HttpHeaders.RETRY_AFTER, RETRY_SECONDS);
        }
        response.getOutputStream().write(body);
        // Tomcat would otherwise keep the reply until it has swallowed the rest of a refused upload.
        response.flushBuffer();
    }
}
