package io.wordladder.web;

import static org.assertj.core.api.Assertions.assertThat;
import static org.springframework.http.MediaType.APPLICATION_JSON_VALUE;

import io.wordladder.WordLadderApplication;
import io.wordladder.web.input.Query;
import jakarta.validation.Valid;
import jakarta.validation.constraints.Max;
import jakarta.validation.constraints.Min;
import jakarta.validation.constraints.NotBlank;
import java.util.List;
import java.util.Objects;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestBody;
import org.springframework.web.bind.annotation.RequestMapping;
import org.springframework.web.bind.annotation.RestController;
import tools.jackson.databind.JsonNode;

/** A feature that is written as docs/architecture.md says, under "To add a feature", gets all that the others have. */
class NewFeatureHttpTest {
    public record RhymeRequest(
            @NotBlank(message = "is required") String word,
            @Min(1) @Max(9) Integer letters,
            int skip,
            boolean loud,
            List<String> among) {}

    public record RhymeReply(List<String> rhymes) {}

    static class RhymeService {
        RhymeReply rhymes(RhymeRequest request) {
            int letters = Objects.requireNonNullElse(request.letters(), 2);
            String ending = request.word().substring(request.word().length() - letters);
            return new RhymeReply(request.among().stream()
                    .filter(word -> word.endsWith(ending))
                    .skip(request.skip())
                    .toList());
        }
    }

    /** Spring's scan passes over the members of a test class, so only this test's service has it. */
    @RestController
    @RequestMapping(path = "/rhymes", produces = APPLICATION_JSON_VALUE)
    static class RhymeController {
        private final RhymeService service;

        RhymeController(RhymeService service) {
            this.service = service;
        }

        @PostMapping(consumes = APPLICATION_JSON_VALUE)
        RhymeReply findRhymes(@Valid @RequestBody RhymeRequest request) {
            return service.rhymes(request);
        }

        @GetMapping
        RhymeReply getRhymes(@Query RhymeRequest request) {
            return service.rhymes(request);
        }
    }

    private static RunningService service;

    @BeforeAll
    static void start() {
        service = new RunningService(
                new Class<?>[] {WordLadderApplication.class, RhymeService.class, RhymeController.class});
    }

    @AfterAll
    static void stop() {
        service.close();
    }

    @Test
    void answersABodyAndAQuery() {
        service.post("/rhymes", "{'word': 'cat', 'among': ['hat', 'dog']}").is("{'rhymes': ['hat']}");
        service.post("/rhymes", "{'word': 'cat', 'among': ['hat'], 'letters': null, 'skip': null, 'loud': null}")
                .is("{'rhymes': ['hat']}");
        Reply got = service.get("/rhymes?word=cat&among=hat,cot&letters=1&skip=1");

        got.is("{'rhymes': ['cot']}");
        assertThat(got.header("ETag")).isNotNull();
    }

    @Test
    void namesEveryFaultAtOnce() {
        String body = "{'letters': 12, 'skip': 'x', 'loud': 3, 'among': [1], 'colour': {'a': []}}";

        assertThat(service.post("/rhymes", body).isInvalid().findValuesAsString("field"))
                .containsExactlyInAnyOrder("word", "letters", "skip", "loud", "among[0]", "colour");
        assertThat(service.get("/rhymes?letters=12&skip=x&colour=red")
                        .isInvalid()
                        .findValuesAsString("field"))
                .containsExactlyInAnyOrder("word", "letters", "skip", "colour");
    }

    @Test
    void isInTheOpenApiDocument() {
        JsonNode api = service.get("/v3/api-docs").json();

        assertThat(api.at("/components/schemas/RhymeRequest/additionalProperties")
                        .asBoolean(true))
                .isFalse();
        assertThat(api.at("/components/schemas/RhymeReply/required").toString()).contains("rhymes");
        assertThat(api.at("/paths/~1rhymes/get/parameters").findValuesAsString("name"))
                .contains("word", "among");
        assertThat(api.at("/paths/~1rhymes/post/responses").propertyNames()).contains("200", "400", "413");
    }
}
