package io.wordladder.puzzle;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import io.wordladder.engine.model.Move;
import io.wordladder.oracle.Oracle;
import io.wordladder.web.Reply;
import io.wordladder.web.RunningService;
import java.io.IOException;
import java.util.List;
import java.util.Properties;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.springframework.core.io.ClassPathResource;
import org.springframework.core.io.support.EncodedResource;
import org.springframework.core.io.support.PropertiesLoaderUtils;
import org.springframework.util.StringUtils;
import tools.jackson.databind.JsonNode;

class WorksheetHttpTest {
    private final RunningService service = RunningService.shared();

    @Test
    void theGridsAndTheKeyAreThoseOfTheSeries() {
        Reply sheet = service.get("/puzzles/worksheet?seed=a&steps=3,6");
        JsonNode puzzles = service.get("/puzzles?seed=a&steps=3,6&dictionary=en-us&limit=6")
                .json()
                .get("puzzles");
        List<List<String>> paths = puzzles.valueStream()
                .map(puzzle ->
                        puzzle.get("path").valueStream().map(JsonNode::asString).toList())
                .toList();

        assertThat(sheet.header("Content-Type")).isEqualTo("text/html;charset=UTF-8");
        assertThat(grids(sheet))
                .isEqualTo(paths.stream().map(WorksheetHttpTest::gridOf).toList());
        assertThat(all("<li>(.*)</li>", sheet.text()).stream().map(answer -> all("<bdi>(.*?)</bdi>", answer)))
                .containsExactlyElementsOf(paths);
        assertThat(sheet.text()).contains("List: en-us. Seed: a").doesNotContain("<script", "src=", "href=", "url(");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            hi      | कम काम काल      | [क][म]/[*][]/[का][*ल]
            de      | muße maße maßt  | [m][u][s][s][e]/[][*][][][]/[m][a][s][s][*t]
            ko      | 강물 간물 간장    | [강][물]/[*][]/[간][*장]
            ko-Jamo | 강 간 산         | [ㄱ][ㅏ][ㅇ]/[][][*]/[*ㅅ][ㅏ][ㄴ]
            hr      | tos kos konj    | [t][o][s]/[*][][]/[k][o][*nj]
            fr      | mère père paré  | [m][è][r][e]/[*][][][]/[p][*a][r][é]
            he      | שם שן בן        | [ש][ם]/[][*]/[*ב][ן]
            """)
    void aBoxHoldsOneLetterOfTheLanguage(String tag, String ladder, String grid) {
        Reply sheet = sheetOf(tag, ladder, "");
        assertThat(grids(sheet)).containsExactly(grid);
        assertThat(sheet.text().contains("<table dir=\"rtl\"")).isEqualTo(tag.equals("he"));
    }

    @Test
    void theFixedTextFollowsTheLanguageAndExplainsAnAccentThatMoves() {
        assertThat(sheetOf("es-MX", "papá capa casa", "").text())
                .contains("<html lang=\"es\">", "Nombre", "Soluciones", "Las tildes no cuentan")
                .doesNotContain("Climb", "Answer key");
        assertThat(sheetOf("es", "papa capa casa", "").text()).doesNotContain("Las tildes");
        assertThat(sheetOf("ko-Jamo", "강 간 산", "").text()).contains("<html lang=\"ko\">", "정답");
        assertThat(sheetOf("hr", "tos kos konj", "").text())
                .contains("<html lang=\"en\">", "Other answers can be right too.");
        assertThat(sheetOf("hr", "tos kos konj", ", 'instruction': 'Promijeni <jedno> slovo.'")
                        .text())
                .contains("Promijeni &lt;jedno&gt; slovo.")
                .doesNotContain("Climb");
    }

    @ParameterizedTest
    @ValueSource(strings = {"es", "fr", "de", "it", "pt", "nl", "ko"})
    void aTranslationHasEveryPhraseAndSoundExamples(String tag) throws IOException {
        Properties english = phrases("");
        Properties translated = phrases("_" + tag);
        assertThat(translated.keySet()).isEqualTo(english.keySet());
        assertThat(english.stringPropertyNames())
                .allMatch(key -> StringUtils.countOccurrencesOf(translated.getProperty(key), "%s")
                        == StringUtils.countOccurrencesOf(english.getProperty(key), "%s"));
        assertThat(translated.getProperty("letters").split(", ")).hasSize(4);
        assertThat(translated.getProperty("examples").split(", "))
                .allMatch(move -> Oracle.oneMove(move.split(" ", 2)[0], move.split(" ", 2)[1], Set.of(Move.CHANGE)));
    }

    private static Properties phrases(String suffix) throws IOException {
        return PropertiesLoaderUtils.loadProperties(
                new EncodedResource(new ClassPathResource("sheet/phrases" + suffix + ".properties"), UTF_8));
    }

    @Test
    void helpIsShadingOrCluesOrNone() {
        String sheet = "/puzzles/worksheet?begin=cat&target=dog&help=";
        String clue =
                service.get("/dictionaries/en-us/words/cot").json().get("clue").asString();
        assertThat(service.get(sheet + "shading").text())
                .contains("<td class=\"changes\">")
                .doesNotContain(clue);
        assertThat(service.get(sheet + "Clues").text()).contains(clue).doesNotContain("<td class=\"changes\">");
        assertThat(service.get(sheet + "none").text()).doesNotContain(clue, "<td class=\"changes\">");
        assertThat(sheetOf("en", "cat cot cog", ", 'help': 'clues'").text())
                .contains("<td class=\"changes\">", "A shaded box shows");
        service.get(sheet + "hints").isInvalid("help 'hints' is unknown");
    }

    @Test
    void aPuzzleWithNothingToFillInIsOnTheKeyAndNotOnTheSheet() {
        Reply sheet = service.post(
                "/puzzles/worksheet",
                "{'pairs': [{'begin': 'cat', 'target': 'hat'}, {'begin': 'ape', 'target': 'man'}, "
                        + "{'begin': 'cold', 'target': 'envy'}]}");
        assertThat(grids(sheet)).singleElement().asString().startsWith("[a][p][e]");
        assertThat(all("<dt>(.*?)</dt>", sheet.text()))
                .map(words -> words.replaceAll("<.*?>", ""))
                .containsExactly("cold, envy", "cat, hat");
        service.get("/puzzles/worksheet?steps=1").isRefused(422, "NO_SUCH_PUZZLE", "nothing to fill in");
    }

    /** The sheet for one ladder, over a list that has only its words. */
    private Reply sheetOf(String tag, String ladder, String moreFields) {
        List<String> words = List.of(ladder.split(" "));
        return service.post(
                "/puzzles/worksheet",
                "{'language': '%s', 'begin': '%s', 'target': '%s', 'words': ['%s']%s}"
                        .formatted(tag, words.get(0), words.get(2), String.join("', '", words), moreFields));
    }

    @Test
    void aTitleASeedAndWordsStayText() {
        String sheet = service.post(
                        "/puzzles/worksheet",
                        "{'title': '</title><i>%s\\u0000', 'seed': '<i>', 'words': ['<i>', '<u>', '<u<'],"
                                + " 'length': 3, 'steps': [2]}")
                .text();

        assertThat(sheet)
                .doesNotContain("<i>", "<u>", "\0")
                .contains("&lt;/title&gt;&lt;i&gt;%s?", "<bdi>&lt;u&gt;</bdi>");
        service.post("/puzzles/worksheet", "{'title': '" + "😀".repeat(200) + "'}")
                .text();
        service.get("/puzzles/worksheet?title=" + "a".repeat(201)).isInvalid("title is past the limit of 200");
    }

    @Test
    void theExampleGivesNoAnswerAwayAndShowsNoVetoedWord() {
        String sheet = service.post(
                        "/puzzles/worksheet",
                        "{'words': ['cot', 'cat', 'bat'], 'length': 3, 'steps': [2], 'veto': ['run']}")
                .text();

        assertThat(all("<span class=\"move\">(.*?)</span>", sheet))
                .map(boxes -> boxes.replaceAll("<.*?>", ""))
                .containsExactly("pen", "pin");
    }

    @Test
    void withNoPuzzleItSaysWhatTheSeriesSays() {
        String order = "{'words': ['cat', 'cot']}";

        service.post("/puzzles/worksheet", order)
                .isRefused(
                        422,
                        "NO_SUCH_PUZZLE",
                        service.post("/puzzles", order).json().get("detail").asString());
        service.get("/puzzles/worksheet?ends=caat,dogg")
                .isRefused(422, "NO_SUCH_PUZZLE", "'caat' is not in the word list");
        service.get("/puzzles/worksheet?limit=0").isRefused(422, "NO_SUCH_PUZZLE", "limit");
    }

    /** Each box is in brackets, with a star if it is marked. Slashes part the rows. */
    private static List<String> grids(Reply sheet) {
        return all("<table.*?><tr>(.*?)</tr></table>", sheet.text()).stream()
                .map(rows -> rows.replace("</tr><tr>", "/")
                        .replace("<td>", "[")
                        .replace("<td class=\"changes\">", "[*")
                        .replace("</td>", "]"))
                .toList();
    }

    private static String gridOf(List<String> path) {
        return IntStream.range(0, path.size())
                .mapToObj(row -> IntStream.range(0, 4)
                        .mapToObj(i -> {
                            char letter = path.get(row).charAt(i);
                            return "[" + (row > 0 && letter != path.get(row - 1).charAt(i) ? "*" : "")
                                    + (row % (path.size() - 1) == 0 ? letter : "") + "]";
                        })
                        .collect(Collectors.joining()))
                .collect(Collectors.joining("/"));
    }

    private static List<String> all(String pattern, String text) {
        return Pattern.compile(pattern)
                .matcher(text)
                .results()
                .map(match -> match.group(1))
                .toList();
    }
}
