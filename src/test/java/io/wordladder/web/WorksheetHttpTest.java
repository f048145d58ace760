package io.wordladder.web;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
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
        hi      | कम   | काम  | [क][म]/[*का][म]
        de      | muße | maße | [m][u][s][s][e]/[m][*a][s][s][e]
        ko      | 강물  | 간물  | [강][물]/[*간][물]
        ko-Jamo | 강   | 간    | [ㄱ][ㅏ][ㅇ]/[ㄱ][ㅏ][*ㄴ]
        hr      | kos  | konj | [k][o][s]/[k][o][*nj]
        fr      | père | paré | [p][è][r][e]/[p][*a][r][é]
        he      | שם   | שן   | [ש][ם]/[ש][*ן]
        """)
    void aBoxHoldsOneLetterOfTheLanguage(String tag, String begin, String target, String grid) {
        Reply sheet = service.post(
                "/puzzles/worksheet",
                "{'language': '%s', 'begin': '%s', 'words': ['%2$s', '%s'], 'steps': [1]}"
                        .formatted(tag, begin, target));

        assertThat(grids(sheet)).containsExactly(grid);
        assertThat(sheet.text().contains("<table dir=\"rtl\"")).isEqualTo(tag.equals("he"));
    }

    @Test
    void aTitleASeedAndWordsStayText() {
        String sheet = service.post(
                        "/puzzles/worksheet",
                        "{'title': '</title><i>%s\\u0000', 'seed': '<i>', 'words': ['<i>', '<u>'], 'length': 3, 'steps': [1]}")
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
