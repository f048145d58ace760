package io.wordladder.web;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatRuntimeException;
import static org.awaitility.Awaitility.await;

import io.wordladder.oracle.Shapes;
import java.io.ByteArrayInputStream;
import java.net.http.HttpRequest.BodyPublishers;
import java.util.List;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;

/** Each limit is lowered, reached and passed. */
class LimitsHttpTest {

    private static final String A_TO_B = "'begin': 'a', 'target': 'b'";
    private static final String CLASSIC =
            "{'begin': 'hit', 'target': 'cog', 'words': ['hot', 'dot', 'dog', 'lot', 'log', 'cog']}";

    private static RunningService service;

    @BeforeAll
    static void start() {
        service = new RunningService(
                "ladder.limits.word-length=4",
                "ladder.limits.list-size=17",
                "ladder.limits.body-size=1KB",
                "ladder.limits.batch-size=2",
                "ladder.limits.page-size=2",
                "ladder.limits.path-length=2",
                "ladder.limits.series-length=3",
                "ladder.limits.count-digits=1",
                "ladder.limits.reply-words=20",
                "ladder.limits.picture-words=4",
                "ladder.limits.explain-budget=2");
    }

    @AfterAll
    static void stop() {
        service.close();
    }

    @Test
    void wordLength() {
        service.get("/ladder?begin=cold&target=warm").text();
        service.get("/ladder?begin=black&target=white").isInvalid("begin", "word-length limit of 4");
        service.post("/ladder", "{" + A_TO_B + ", 'words': ['horse']}").isInvalid("words[0]", "word-length limit of 4");
    }

    @Test
    void listSize() {
        service.post("/ladder", "{" + A_TO_B + ", 'words': [" + "'b',".repeat(16) + "'b']}")
                .text();
        for (String field : List.of("words", "avoid")) {
            service.post("/ladder", "{" + A_TO_B + ", '" + field + "': [" + "'b',".repeat(17) + "'b']}")
                    .isInvalid(field, "list-size limit of 17");
        }
        service.get("/ladder?begin=a&target=b&avoid=" + "b,".repeat(18)).isInvalid("avoid", "list-size limit of 17");
    }

    @Test
    void bodySizeAnnouncedOrChunked() {
        String atTheLimit = "%-1024s".formatted(CLASSIC.replace('\'', '"'));

        service.post("/ladder", atTheLimit).text();
        chunked(atTheLimit).text();
        service.post("/ladder", atTheLimit + " ").isRefused(413, "BODY_TOO_LARGE", "body-size limit of 1024 bytes");
        chunked(atTheLimit + " ".repeat(5_000_000)).isRefused(413, "BODY_TOO_LARGE", "body-size limit of 1024 bytes");
    }

    @Test
    void batchSize() {
        String pair = "{" + A_TO_B + "}";

        service.post("/ladder/batch", "{'pairs': [" + pair + "," + pair + "]}").text();
        service.post("/ladder/batch", "{'pairs': [" + (pair + ",").repeat(2) + pair + "]}")
                .isInvalid("pairs", "batch-size limit of 2");
    }

    @Test
    void pageSize() {
        assertThat(service.post("/ladder/all", diamonds(2)).json().get("ladders"))
                .hasSize(2);
        service.post("/ladder/all", "{" + A_TO_B + ", 'limit': 3}").isInvalid("limit", "page-size limit of 2");
    }

    @Test
    void pathLength() {
        service.post("/ladder/check", "{" + A_TO_B + ", 'path': ['a', 'b']}").text();
        service.post("/ladder/check", "{" + A_TO_B + ", 'path': ['a', 'b', 'a']}")
                .isInvalid("path", "path-length limit of 2");
    }

    @Test
    void seriesLength() {
        service.get("/puzzles?steps=1&offset=1").text();
        service.get("/puzzles?steps=1&offset=2").isInvalid("offset", "series-length limit of 3");
        service.get("/puzzles?steps=1,1,1,1").isInvalid("steps", "series-length limit of 3");
        service.get("/puzzles?limit=3").isInvalid("limit", "page-size limit of 2");
    }

    @Test
    void countDigits() {
        assertThat(service.post("/ladder/all", diamonds(3)).json().get("count").asString())
                .isEqualTo("8");
        service.post("/ladder/all", diamonds(4)).isRefused(422, "REPLY_TOO_LARGE", "count-digits limit of 1");
    }

    @Test
    void replyWords() {
        String pair = "{'begin': 'edit', 'target': 'dull'}";
        List.of(
                        service.post("/ladder/graph", CLASSIC),
                        service.post("/ladder/batch", "{'maxRarity': 3, 'pairs': [" + pair + "," + pair + "]}"),
                        service.post("/ladder/all", "{'begin': 'edit', 'target': 'mere', 'maxRarity': 3}"),
                        service.post("/ladder/explain", "{'begin': 'cold', 'target': 'warm'}"),
                        service.get("/dictionaries/en/words/bat"),
                        service.get("/dictionaries/en/longest?length=5"))
                .forEach(reply -> reply.isRefused(422, "REPLY_TOO_LARGE", "reply-words limit of 20"));
    }

    @Test
    void pictureWords() {
        service.post("/ladder/graph.svg", "{" + A_TO_B + ", 'words': ['b']}").text();
        service.post("/ladder/graph.svg", CLASSIC)
                .isRefused(422, "REPLY_TOO_LARGE", "21 words", "picture-words limit of 4");
    }

    @Test
    void explainBudget() {
        assertThat(service.post("/ladder/explain", CLASSIC).json().findValuesAsString("finished"))
                .containsExactly("true", "true", "false", "false");
    }

    @Test
    void searchTime() {
        try (RunningService hasty = new RunningService("ladder.limits.search-time=1ms")) {
            hasty.get("/dictionaries/en/puzzle?length=5&steps=25")
                    .isRefused(422, "TIME_LIMIT", "search-time limit of 1 ms; ask for fewer steps");
            hasty.get("/dictionaries/en/longest?length=5").isRefused(422, "TIME_LIMIT", "the operator can raise");

            // The refusal is sent a moment before its request gives its memory back.
            await().untilAsserted(() -> assertThat(
                            hasty.get("/actuator/prometheus").text().lines())
                    .contains(
                            "ladder_search_seconds_count{operation=\"puzzle\",outcome=\"stopped\"} 1",
                            "ladder_memory_used_ratio{pool=\"work\"} 0.0"));
        }
    }

    @Test
    void aLimitThatMakesNoSenseStopsTheStartUp() {
        assertThatRuntimeException()
                .isThrownBy(() -> new RunningService("ladder.limits.word-length=0", "ladder.limits.body-size=2GB"))
                .havingRootCause()
                .withMessageContainingAll("wordLength", "body-size must be");
    }

    private static Reply chunked(String body) {
        return service.send(
                "POST", "/ladder", BodyPublishers.ofInputStream(() -> new ByteArrayInputStream(body.getBytes(UTF_8))));
    }

    private static String diamonds(int count) {
        List<String> words = Shapes.diamonds(count);
        return "{'begin': '%s', 'target': '%s', 'words': ['%s']}"
                .formatted(words.get(0), words.get(4 * count), String.join("','", words));
    }
}
