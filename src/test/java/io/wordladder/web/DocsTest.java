package io.wordladder.web;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.net.http.HttpRequest.BodyPublishers;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Every JSON block in the manual is the service's real reply to the curl command before it. */
class DocsTest {

    private static final Pattern EXAMPLE = Pattern.compile(
            "```sh\\ncurl '?localhost:8080([^\\s']+)[^`]*?(?:(?:-d|--json) '([^']*)')?\\n```\\s*```json\\n([^`]*)```");

    private final RunningService service = RunningService.shared();

    @ParameterizedTest
    @ValueSource(strings = {"README.md", "docs/api.md", "docs/daily-game.md"})
    void examplesAreRealReplies(String page) throws IOException {
        String text = Files.readString(Path.of(page));
        List<MatchResult> examples = EXAMPLE.matcher(text).results().toList();

        assertThat(examples).isNotEmpty().hasSize(text.split("```json", -1).length - 1);
        for (MatchResult example : examples) {
            Reply reply = example.group(2) == null
                    ? service.get(example.group(1))
                    : service.send("POST", example.group(1), BodyPublishers.ofString(example.group(2)));

            assertThat(Reply.parse(reply.response().body()))
                    .as(example.group())
                    .isEqualTo(Reply.parse(example.group(3)));
        }
    }

    @Test
    void thePictureIsOneThatTheServiceDraws() {
        assertThat(Path.of("docs/cold-to-warm.svg"))
                .hasContent(
                        service.get("/ladder/graph.svg?begin=cold&target=warm").text());
    }
}
