package io.wordladder.puzzle;

import static org.assertj.core.api.Assertions.assertThat;

import io.wordladder.oracle.Lists;
import io.wordladder.web.Reply;
import io.wordladder.web.RunningService;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import tools.jackson.databind.JsonNode;

/** Own pairs, related ends, and the ends that a series passes over. */
class ChosenEndsHttpTest {
    private static final String YEAR =
            "/puzzles?dictionary=en-us&related=true&steps=4,4,5,5,6,6,7&slack=3&seed=year&limit=365";

    private final RunningService service = RunningService.shared();

    /** The avoided words take memory once, and not again for each pair that has no ladder. */
    @Test
    void manyUnsolvedPairsFitBesideManyAvoidedWords() {
        List<String> avoid = Lists.wordsOfLength(Lists.english(), 6).subList(0, 5_000);
        List<Map<String, String>> pairs = Collections.nCopies(10_000, Map.of("begin", "cold", "target", "envy"));

        assertThat(service.post("/puzzles", Map.of("pairs", pairs, "avoid", avoid))
                        .json()
                        .get("unused"))
                .hasSize(10_000);
    }

    private static String pairs(String... ends) {
        return Stream.of(ends)
                .map(pair -> "{'begin': '" + pair.replace(" ", "', 'target': '") + "'}")
                .collect(Collectors.joining(", ", "'pairs': [", "]"));
    }

    private static List<String> words(JsonNode unused) {
        return unused.valueStream()
                .map(entry ->
                        entry.get("words").valueStream().map(JsonNode::asString).collect(Collectors.joining(" ")))
                .toList();
    }

    @Test
    void ownPairsKeepTheirOrderAndTellTheTruePar() {
        String list = "'words': ['cot', 'cog', 'dog', 'cut', 'hut', 'hug', 'dug', 'at', 'it'], ";
        service.post(
                        "/puzzles",
                        "{" + list + pairs("CAT dog", "an it") + ", 'veto': ['cog', 'cot', 'dog'], 'limit': 2}")
                .is("""
                {'puzzles': [
                 {'begin': 'cat', 'target': 'dog', 'steps': 5, 'shortestSteps': 3, 'path': ['cat', 'cut', \
                 'hut', 'hug', 'dug', 'dog'],
                  'count': '1', 'ways': '1', 'clues': {}},
                 {'begin': 'an', 'target': 'it', 'steps': 2, 'path': ['an', 'at', 'it'], 'count': '1', \
                 'ways': '1', 'clues': {}}],
                 'exhausted': false, 'seed': '', 'unused': []}""");
    }

    @Test
    void noPairIsDroppedInSilenceOnAnyPage() {
        String order = "{'words': ['cot', 'cog', 'dog', 'dig', 'emu'], 'veto': ['cot'], "
                + pairs("cog dig", "cat cog", "dog emu", "dog dog", "dog cat", "dig cog");
        JsonNode page = service.post("/puzzles", order + ", 'offset': 1}").json();
        assertThat(page.get("puzzles").findValuesAsString("begin")).containsExactly("dig");
        assertThat(words(page.get("unused"))).containsExactly("cat cog", "dog emu", "dog dog", "dog cat");
        assertThat(page.get("unused").findValuesAsString("detail"))
                .zipSatisfy(
                        List.of("vetoed", "'emu'", "one word", "not in the word list"),
                        (detail, cause) -> assertThat(detail).contains(cause));
        assertThat(service.post(
                                "/puzzles",
                                "{" + pairs(Collections.nCopies(40, "cat dog").toArray(String[]::new)) + "}")
                        .json()
                        .get("puzzles"))
                .hasSize(40);
    }

    @Test
    void beginWithTargetIsOnePairThatGoesRoundHiddenWords() {
        Reply reply = service.get("/puzzles?begin=cape&target=race");
        assertThat(reply.json().at("/puzzles/0/steps").asInt()).isEqualTo(3);
        assertThat(reply.json().at("/puzzles/0/shortestSteps").asInt()).isEqualTo(2);
        assertThat(reply.header("Cache-Control")).isEqualTo("max-age=60");
    }

    @Test
    void theFieldsThatSteerADrawCannotStandBesidePairs() {
        JsonNode problem = service.post(
                        "/puzzles",
                        "{" + pairs("cat dog")
                                + ", 'length': 4, 'begin': 'cat', 'steps': [5], 'slack': 0, 'minWays': 1,"
                                + " 'seed': 'a', 'ends': ['cat'], 'related': true, 'skip': [{'begin': "
                                + "'a', 'target': 'b'}]}")
                .isInvalid("cannot stand beside pairs");
        assertThat(problem.findValuesAsString("field"))
                .containsExactlyInAnyOrder(
                        "length", "begin", "steps", "slack", "minWays", "seed", "ends", "related", "skip");
        assertThat(service.post("/puzzles", "{" + pairs("cat door") + "}")
                        .isInvalid("pairs[0].target has 4 letters")
                        .toString())
                .doesNotContain("add-remove");
    }

    @Test
    void eachEndThatIsPassedOverIsNamedWithItsCause() {
        JsonNode reply = service.get("/puzzles?dictionary=en-us&ends=cold,warm,ox,OX,xqzd,word,damn,worm,envy&"
                        + "avoid=word&veto=worm&steps=4&seed=a")
                .json();
        assertThat(reply.get("puzzles")).hasSize(1);
        assertThat(words(reply.get("unused"))).containsExactly("ox", "xqzd", "word", "damn", "worm", "envy");
        assertThat(reply.get("unused").findValuesAsString("detail"))
                .zipSatisfy(
                        List.of("has 2 letters", "not in the word list", "avoid", "hidden", "veto", "no fair puzzle"),
                        (detail, cause) -> assertThat(detail).contains(cause));
        String behindAVeto = "{'ends': ['cat', 'dog', 'pig'], 'steps': [3], 'slack': 3, 'words': ['cat', 'cot', 'cog',"
                + " 'dog', 'dig', 'pig'], 'veto': ['dig']}";
        assertThat(words(service.post("/puzzles", behindAVeto).json().get("unused")))
                .containsExactly("pig");
        assertThat(service.get("/puzzles?seed=a&limit=1").json().has("unused")).isFalse();
    }

    /** From cb, the usual path passes bb, and too few ways go round it. From aa, it does not. */
    @Test
    void anEndThatCanBeShownOnlyOneWayRoundIsNotCalledUnused() {
        JsonNode reply = service.post("/puzzles", """
 {'words': ['aa', 'ax', 'cx', 'cb', 'ba', 'bb'], 'ends': ['aa', 'cb'], 'steps': [3], 'minWays': 2,
  'veto': ['bb'], 'seed': 'x'}""").json();

        assertThat(reply.get("puzzles").findValuesAsString("target")).containsExactly("cb");
        assertThat(reply.get("unused")).isEmpty();
    }

    @Test
    void endsPastAThousandAreCounted() {
        String ends = IntStream.range(0, 1_005).mapToObj(i -> "'x" + i + "'").collect(Collectors.joining(","));
        JsonNode unused =
                service.post("/puzzles", "{'ends': [" + ends + "]}").json().get("unused");
        assertThat(unused).hasSize(1_001);
        assertThat(unused.get(1_000).get("detail").asString()).contains("5 further entries");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            log,dot,top,hot             | 3
            log,hot,cold,word           | 4
            log,hot,stone,shine         | 3
            at,in,stone,shine           | 5
            cold,COLD,cold,log,hot      | 3
            log,hot,top,cold,word&length=4 | 4
            """)
    void theLengthIsTheOneThatMostEndsHave(String ends, int length) {
        assertThat(service.get("/puzzles?steps=2&slack=9&seed=a&ends=" + ends)
                        .json()
                        .at("/puzzles/0/begin")
                        .asString())
                .hasSize(length);
    }

    @Test
    void aVetoChangesFewDaysOfARelatedYearAndDoesNotEndIt() {
        JsonNode year = service.get(YEAR).json().get("puzzles");
        String word = year.get(6).get("begin").asString();
        JsonNode vetoed = service.get(YEAR + "&veto=" + word).json().get("puzzles");
        assertThat(vetoed.values())
                .hasSize(365)
                .noneMatch(puzzle -> puzzle.get("path").toString().contains('"' + word + '"'));
        assertThat(vetoed.valueStream().map(puzzle -> puzzle.get("begin").asString() + puzzle.get("target")))
                .doesNotHaveDuplicates();
        assertThat(IntStream.range(0, 30)
                        .filter(day -> !year.get(day).equals(vetoed.get(day)))
                        .count())
                .isBetween(1L, 6L);
    }

    @Test
    void relatedWorksWithAFixedEndAndOnASheetButOnlyOnBundledLists() {
        assertThat(service.get("/puzzles?related=true&begin=cold&slack=9&seed=a")
                        .json()
                        .get("puzzles")
                        .findValuesAsString("target"))
                .contains("warm")
                .doesNotContain("head");
        assertThat(service.get("/puzzles/worksheet?related=true&length=3&steps=3&seed=a")
                        .text())
                .contains("<h2>6</h2>");
        service.post("/puzzles", "{'related': true, 'words': ['cold', 'warm']}")
                .isRefused(422, "NO_SUCH_PUZZLE", "en-us");
    }

    @Test
    void aListWithNoWordSaysSo() {
        assertThat(service.post("/puzzles", "{'words': ['']}")
                        .json()
                        .get("detail")
                        .asString())
                .isEqualTo("The list has no word; add some to words.");
    }
}
