package io.wordladder.dictionary;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.DynamicTest.dynamicTest;

import io.wordladder.engine.Internals;
import io.wordladder.engine.Lexicon;
import io.wordladder.engine.index.DictionaryGraph;
import io.wordladder.engine.model.Budget;
import io.wordladder.engine.model.Rules;
import io.wordladder.oracle.Lists;
import io.wordladder.web.Reply;
import io.wordladder.web.RunningService;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestFactory;
import tools.jackson.databind.JsonNode;

/** No route offers a hidden word unasked. */
class HiddenWordsHttpTest {
    private static final String CAPE = "'begin': 'cape', 'target': 'race'";

    /** The only word that is one letter from this made-up name is hidden. */
    private static final String LESSON = "'practice': ['Dxamn', 'cat'], 'maxRarity': 5";

    private static final String LESSON_QUERY = "?practice=Dxamn,cat&maxRarity=5";

    /** For each operation, a body or the end of a URL whose answer has a hidden word if that is allowed. */
    private static final Map<String, String> QUESTIONS = Map.ofEntries(
            Map.entry("findLadder", CAPE),
            Map.entry("getLadder", "?begin=cape&target=race"),
            Map.entry("findBatch", "'pairs': [{" + CAPE + "}]"),
            Map.entry("findAll", CAPE),
            Map.entry("checkPath", CAPE + ", 'path': ['cape']"),
            Map.entry("findGraph", CAPE),
            Map.entry("explain", CAPE),
            Map.entry("drawPicture", CAPE),
            Map.entry("getPicture", "?begin=cape&target=race"),
            Map.entry(
                    "drawSeries",
                    "'begin': 'witch', 'steps': [2], 'maxRarity': 5, 'ends': ['birch', 'watch', 'match']"),
            Map.entry("getSeries", "?begin=witch&steps=2&maxRarity=5&ends=birch,match"),
            Map.entry("makeWorksheet", "'begin': 'witch', 'steps': [2], 'maxRarity': 5, 'ends': ['birch', 'match']"),
            Map.entry("getWorksheet", "?begin=witch&steps=2&maxRarity=5&ends=birch,match"),
            Map.entry("fillLadder", "'rungs': ['cape', '*', 'race']"),
            Map.entry("getFilledLadder", "?rungs=cape,*,race"),
            Map.entry("planLesson", LESSON),
            Map.entry("makeLessonSheet", LESSON),
            Map.entry("getLesson", LESSON_QUERY),
            Map.entry("getLessonSheet", LESSON_QUERY),
            Map.entry("getWord", "?maxRarity=5"),
            Map.entry("getLongest", "?length=8"),
            Map.entry("getPuzzle", "?begin=cape&steps=2&maxRarity=5&seed=11"));

    private static final Set<String> WITH_NO_WORDS = Set.of("listDictionaries", "getDictionary");

    private final RunningService service = RunningService.shared();

    /** The hidden words in a reply. Markup is dropped first, since it splits a word at its changed letter. */
    static List<String> hiddenIn(String text) {
        DictionaryGraph english = Lists.english();
        return Stream.of(text.replaceAll("</?(tspan|b|mark|span|u)\\b[^>]*>", "")
                        .toLowerCase(Locale.ROOT)
                        .split("[^a-z]+"))
                .filter(word -> english.contains(word) && english.isHidden(english.number(word)))
                .toList();
    }

    @TestFactory
    List<DynamicTest> eachRouteOffersAHiddenWordOnlyWhenAskedTo() {
        List<DynamicTest> tests = new ArrayList<>();
        service.get("/v3/api-docs")
                .json()
                .get("paths")
                .forEachEntry((path, operations) -> operations.forEachEntry((method, operation) -> {
                    String id = operation.get("operationId").asString();
                    if (!WITH_NO_WORDS.contains(id)) {
                        tests.add(dynamicTest(id, () -> {
                            assertThat(QUESTIONS)
                                    .as("a new route needs a question here")
                                    .containsKey(id);
                            String url = path.replace("{name}", "en").replace("{word}", "cape");
                            Function<Boolean, Reply> ask = show -> method.equals("get")
                                    ? service.get(url + QUESTIONS.get(id) + (show ? "&showHidden=true" : ""))
                                    : service.post(
                                            url, "{" + QUESTIONS.get(id) + (show ? ", 'showHidden': true}" : "}"));

                            assertThat(hiddenIn(ask.apply(true).text())).isNotEmpty();
                            assertThat(hiddenIn(ask.apply(false).text())).isEmpty();
                        }));
                    }
                }));
        assertThat(tests).hasSameSizeAs(QUESTIONS.keySet());
        return tests;
    }

    @Test
    void noExampleShowsAHiddenWord() throws IOException {
        assertThat(hiddenIn(service.get("/v3/api-docs").text())).isEmpty();
        try (Stream<Path> docs = Files.list(Path.of("docs"))) {
            for (Path page : Stream.concat(Stream.of(Path.of("README.md"), Path.of("CHANGELOG.md")), docs)
                    .filter(file -> !file.toString().endsWith(".png"))
                    .toList()) {
                // One row of the manual says which kinds of word are hidden.
                String examples = Files.readString(page).replaceAll("(?m)^\\| .*sexual terms.*$", "");
                assertThat(hiddenIn(examples)).as("%s", page).isEmpty();
            }
        }
    }

    @Test
    void aPlayerMayPlayAHiddenWordAndACallerMayNameOne() {
        JsonNode check = service.post("/ladder/check", "{" + CAPE + ", 'path': ['cape', 'rape', 'race']}")
                .json();

        assertThat(check.get("solved").asBoolean()).isTrue();
        assertThat(check.get("shortestSteps").asInt()).isEqualTo(2);
        assertThat(service.get("/ladder?begin=cape&target=rape")
                        .json()
                        .get("steps")
                        .asInt())
                .isOne();
        assertThat(service.get("/dictionaries/en-us/words/damn")
                        .json()
                        .get("hidden")
                        .asBoolean())
                .isTrue();
        assertThat(service.get("/dictionaries/en-us/words/dawn").json().has("hidden"))
                .isFalse();
    }

    @Test
    void derivedFormsAndBritishSlangAreHiddenToo() {
        List<String> words = List.of("queerly", "crippler", "pouf", "feck", "dogging");

        assertThat(hiddenIn(String.join(" ", words))).isEqualTo(words);
    }

    @Test
    void everyViewNamesItsListAndTellsTheTrueMinimum() {
        for (String route : List.of("all", "graph")) {
            assertThat(service.post("/ladder/" + route, "{" + CAPE + "}").text())
                    .contains("\"steps\":3,\"shortestSteps\":2", "\"dictionary\":\"en\"");
            assertThat(service.post("/ladder/" + route, "{" + CAPE + ", 'showHidden': true}")
                            .text())
                    .doesNotContain("shortestSteps");
        }
        assertThat(service.post("/ladder/explain", "{" + CAPE + "}").text()).contains("\"dictionary\":\"en\"");
        assertThat(service.post("/ladder/check", "{" + CAPE + ", 'path': ['cape']}")
                        .text())
                .contains("\"dictionary\":\"en\"");
    }

    @Test
    void aWorksheetLeavesOutDrinkUnlessTheTeacherNamesIt() {
        String sheet = "/puzzles/worksheet?maxRarity=1&steps=3&limit=300&seed=monday";
        Function<String, String> words = url -> service.get(url).text().replaceAll("<[^>]*>", "");

        assertThat(words.apply(sheet + "&showHidden=true")).contains("wine");
        assertThat(words.apply(sheet)).doesNotContain("wine", "beer");
        assertThat(words.apply("/puzzles/worksheet?ends=wine,mind&steps=2")).contains("wine");
    }

    @Test
    void atMostOneAndAHalfInAHundredEverydayLaddersGetLonger() {
        for (String name : List.of("en", "en-us")) {
            DictionaryGraph graph = Internals.of(Lists.bundled().find(name));
            List<String> everyday = graph.numbersOfLength(4)
                    .filter(word -> graph.rarity(word) == 1 && !graph.isHidden(word))
                    .mapToObj(graph::word)
                    .toList();
            Lexicon lexicon = Lists.bundled().find(name).words().open(Budget.UNLIMITED);
            Random random = new Random(22);
            Supplier<String> any = () -> everyday.get(random.nextInt(everyday.size()));

            long longer = Stream.generate(() -> lexicon.ladders(any.get(), any.get(), Rules.CLASSIC))
                    .limit(20_000)
                    .filter(ladders -> ladders.fewestStepsWithHidden() != null
                            && ladders.fewestStepsWithHidden() != ladders.path().size() - 1)
                    .count();

            assertThat(longer).isBetween(1L, 300L);
        }
    }
}
