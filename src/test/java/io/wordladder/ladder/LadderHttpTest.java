package io.wordladder.ladder;

import static org.assertj.core.api.Assertions.assertThat;

import io.wordladder.oracle.Case;
import io.wordladder.oracle.Oracle;
import io.wordladder.oracle.Shapes;
import io.wordladder.web.Reply;
import io.wordladder.web.RunningService;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;
import tools.jackson.databind.node.ObjectNode;

class LadderHttpTest {

    private static final String CLASSIC =
            "'begin': 'hit', 'target': 'cog', 'words': ['hot', 'dot', 'dog', 'lot', 'log', 'cog']";
    private static final String FOUR_STEPS = "{'found': true, 'steps': 4, 'path': ['hit', 'hot', 'dot', 'dog', 'cog']}";
    private static final String APART = "'begin': 'hit', 'target': 'cog', 'words': ['hot', 'cog']";

    private final RunningService service = RunningService.shared();

    @Test
    void aListThatWentMissingNeverTurnsIntoEnglish() {
        String ends = "{'begin': 'cold', 'target': 'warm', ";

        service.post("/ladder", ends + "'words': null}").isInvalid("words is null", "name a dictionary");
        service.post("/ladder", ends + "'words': [], 'dictionary': null}").isInvalid("words is empty");
        service.post("/puzzles", "{'words': null}").isInvalid("words is null");
        service.post("/lessons", "{'practice': ['cat'], 'words': null}").isInvalid("words is null");
        assertThat(service.post("/ladder", ends + "'words': null, 'dictionary': null}")
                        .text())
                .contains("\"en\"");
        assertThat(service.post("/ladder", ends + "'dictionary': 'en-us', 'words': null}")
                        .text())
                .contains("en-us");
    }

    @Test
    void theClassicCases() {
        service.post("/ladder", "{" + CLASSIC + "}").is(FOUR_STEPS);
        service.post("/ladder", "{'begin': 'hit', 'target': 'cog', 'words': ['hot', 'dot', 'dog', 'lot', 'log']}")
                .is("{'found': false, 'steps': 0, 'path': [], 'reason': 'TARGET_NOT_IN_WORDS'}");
        service.post("/ladder", "{'begin': 'cat', 'target': 'tab', 'words': ['tab', 'cab', 'dog']}")
                .is("{'found': true, 'steps': 2, 'path': ['cat', 'cab', 'tab']}");
        service.post("/ladder", "{'begin': 'a', 'target': 'A', 'words': ['']}")
                .is("{'found': true, 'steps': 0, 'path': ['a']}");
    }

    @Test
    void untidyInputGivesTheSameAnswer() {
        service.post("/ladder", """
                \ufeff{'begin': ' Hit', 'target': 'COG\\n', 'moves': ['Change'], 'avoid': [], 'dictionary': null,
                 'words': ['\ufeffHOT', ' dot', 'dog\\r', '', 'Lot\u00a0', 'log', 'cog', 'cog', 'hit', \
                 'horse']}""").is(FOUR_STEPS);
    }

    @Test
    void aNamedListSaysSoAndOwnsUpToRareWords() {
        String expected = "{'found': true, 'steps': 2, 'path': ['poor', 'pood', 'good'], 'dictionary': 'en', "
                + "'rareWords': ['pood']}";

        service.post("/ladder", "{'begin': 'poor', 'target': 'good'}").is(expected);
        service.post("/ladder", "{'begin': 'poor', 'target': 'good', 'words': [], 'dictionary': 'EN'}")
                .is(expected);
        service.get("/ladder?begin=Poor&target=good").is(expected);
    }

    @Test
    void commonWordsMayTakeLonger() {
        String common = "{'found': true, 'steps': 3, 'path': ['poor', 'moor', 'mood', 'good'], 'shortestSteps': 2,"
                + " 'dictionary': 'en', 'rareWords': []}";

        service.get("/ladder?begin=poor&target=good&prefer=Common").is(common);
        service.post("/ladder/batch", "{'pairs': [{'begin': 'poor', 'target': 'good'}], 'prefer': 'common'}")
                .is("{'results': [" + common + "]}");
        service.post("/ladder", "{" + APART + ", 'prefer': 'common'}")
                .is("{'found': false, 'steps': 0, 'path': [], 'reason': 'NOT_CONNECTED'}");
        service.post("/ladder", "{" + CLASSIC + ", 'prefer': 'short'}").is(FOUR_STEPS);
        service.post("/ladder", "{" + CLASSIC + ", 'prefer': 'nice'}").isInvalid("prefer", "short or common");
        for (String view : List.of("graph", "graph.svg", "explain")) {
            service.post("/ladder/" + view, "{" + CLASSIC + ", 'prefer': 'short'}")
                    .text();
            service.post("/ladder/" + view, "{" + CLASSIC + ", 'prefer': 'common'}")
                    .isInvalid("prefer", "shows shortest ladders");
        }
    }

    @Test
    void queryArraysAreRepeatedOrJoined() {
        String posted = service.post(
                        "/ladder",
                        "{'begin': 'cold', 'target': 'warm', 'avoid': ['cord', 'wold', 'colt'], 'moves': "
                                + "['change', 'anagram']}")
                .text();

        assertThat(service.get("/ladder?begin=cold&target=warm&avoid=cord,wold&avoid=colt&moves=change,ANAGRAM")
                        .text())
                .isEqualTo(posted)
                .doesNotContain("cord", "wold", "colt");
    }

    @Test
    void aGetMayBeCached() {
        for (String path : List.of(
                "/ladder?begin=cold&target=warm",
                "/ladder/graph.svg?begin=cold&target=warm",
                "/dictionaries",
                "/dictionaries/en/puzzle?seed=1")) {
            Reply reply = service.get(path);

            assertThat(reply.header("Cache-Control")).isEqualTo("max-age=60");
            assertThat(service.get(path, "If-None-Match", reply.header("ETag"))
                            .response()
                            .statusCode())
                    .isEqualTo(304);
        }
    }

    @Test
    void everyViewSaysWhenThereIsNoLadder() {
        String none = "'found': false, 'steps': 0, 'reason': 'NOT_CONNECTED'";

        service.post("/ladder/all", "{" + APART + "}").is("{" + none + ", 'count': '0', 'ladders': []}");
        service.post("/ladder/graph", "{" + APART + "}").is("{" + none + ", 'levels': [], 'edges': []}");
        service.post("/ladder/check", "{" + APART + ", 'path': ['hit']}")
                .is("{'valid': true, 'solved': false, 'steps': 0, 'hints': [], 'reason': 'NOT_CONNECTED'}");
        assertThat(service.post("/ladder/explain", "{" + APART + "}").text()).contains("\"reason\":\"NOT_CONNECTED\"");
        assertThat(service.post("/ladder/graph.svg", "{" + APART + "}").text()).contains("No ladder from hit to cog");
    }

    @Test
    void aListedWordOfAnotherLengthIsNotOneMove() {
        JsonNode reply = service.post(
                        "/ladder/check", "{'begin': 'a', 'target': 'b', 'words': ['b', 'bb'], 'path': ['A', 'BB']}")
                .json();

        assertThat(reply.at("/mistake/code").asString()).isEqualTo("NOT_ONE_MOVE");
    }

    @Test
    void depthFirstRunsOutOfBudgetOnEnglish() {
        JsonNode runs = service.post("/ladder/explain", "{'begin': 'cold', 'target': 'warm'}")
                .json()
                .get("runs");

        assertThat(runs.get(0).get("steps").asInt()).isEqualTo(4);
        assertThat(runs.get(2).propertyNames()).containsExactly("algorithm", "finished", "wordsExpanded");
    }

    @Test
    void aLongReplyBeyondTheBmpArrivesWhole() {
        List<String> chain = Shapes.chain(50_000);

        JsonNode reply = post("/ladder", Map.of("begin", chain.get(0), "target", chain.get(50_000), "words", chain));

        assertThat(reply.get("path").values()).map(JsonNode::asString).isEqualTo(chain);
    }

    @Test
    void batchesEqualSingleCallsAndTheOracle() {
        Random random = new Random(11);
        Stream.generate(() -> Case.random(random))
                .filter(question -> !question.named())
                .limit(60)
                .forEach(question -> {
                    Map<String, Object> rules = Map.of(
                            "words",
                            question.words(),
                            "avoid",
                            question.avoid(),
                            "moves",
                            question.moves().stream()
                                    .map(move -> move.name().replace('_', '-'))
                                    .toList());
                    String listed = question.words().get(0);
                    List<Map<String, String>> pairs = List.of(
                            Map.of("begin", question.begin(), "target", question.target()),
                            Map.of("begin", question.target(), "target", question.begin()),
                            Map.of("begin", listed, "target", listed));

                    JsonNode results = post("/ladder/batch", with(rules, Map.of("pairs", pairs)))
                            .get("results");

                    assertThat(results.values())
                            .containsExactlyElementsOf(pairs.stream()
                                    .map(pair -> ((ObjectNode) post("/ladder", with(rules, pair))).without("detail"))
                                    .toList());
                    assertThat(results.at("/0/path").values())
                            .map(JsonNode::asString)
                            .isEqualTo(new Oracle(question).best());
                });
    }

    private JsonNode post(String path, Map<String, ?> body) {
        return service.post(path, JsonMapper.shared().writeValueAsString(body)).json();
    }

    private static Map<String, Object> with(Map<String, ?> some, Map<String, ?> more) {
        Map<String, Object> all = new HashMap<>(some);
        all.putAll(more);
        return all;
    }
}
