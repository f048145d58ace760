package io.wordladder.ladder;

import static org.assertj.core.api.Assertions.assertThat;

import io.wordladder.web.Reply;
import io.wordladder.web.RunningService;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class LanguageHttpTest {
    private static final String FRENCH = "'words': ['Père', 'mère', 'mare', 'paré', 'pare'], 'language': 'fr'";
    private static final String QUESTION = "{'begin': 'PERE', 'target': 'MARE', " + FRENCH;

    private final RunningService service = RunningService.shared();

    @Test
    void everyRouteReadsLettersAndAnswersInTheListsSpelling() {
        service.post("/ladder", QUESTION + "}").is("{'found': true, 'steps': 2, 'path': ['père', 'mère', 'mare']}");
        service.post("/ladder", QUESTION + ", 'avoid': ['MERE']}")
                .is("{'found': true, 'steps': 2, 'path': ['père', 'pare', 'mare']}");
        service.post("/ladder/batch", "{'pairs': [{'begin': 'fée', 'target': 'FEE'}], " + FRENCH + "}")
                .is("{'results': [{'found': true, 'steps': 0, 'path': ['fée']}]}");
        for (String route : List.of("all", "graph", "explain")) {
            assertThat(service.post("/ladder/" + route, QUESTION + "}").text())
                    .contains("père", "mère", "pare")
                    .doesNotContain("pere", "paré");
        }
        assertThat(service.post("/ladder/check", QUESTION + ", 'path': ['pere', 'MERE'], 'avoid': ['méré']}")
                        .json()
                        .get("mistake")
                        .toString())
                .isEqualTo("{\"index\":1,\"word\":\"mère\",\"code\":\"AVOIDED\"}");
        assertThat(service.post("/puzzles", "{'target': 'MERE', 'steps': [2], 'limit': 1, " + FRENCH + "}")
                        .text())
                .contains("\"begin\":\"pare\",\"target\":\"mère\"");
    }

    @ParameterizedTest
    @CsvSource({
        "hi, कम, काम, <tspan>का</tspan>म",
        "ko-Jamo, 강물, 간물, <tspan>간</tspan>물",
        "hr, kos, konj, ko<tspan>nj</tspan>",
        "de, MASSE, muße, m<tspan>u</tspan>ße",
        "he, שם, שן, ש<tspan>ן</tspan>"
    })
    void thePictureMarksWholeLetters(String tag, String begin, String target, String marked) {
        String question =
                "{'begin': '%s', 'target': '%s', 'words': ['%2$s'], 'language': '%s'}".formatted(begin, target, tag);
        assertThat(service.post("/ladder/graph.svg", question).text()).contains(">" + marked + "<");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            काम       | खेल       | नाम दाम दाल बाल बोल मोल मेल खेल | काम दाम दाल खेल
            कम        | काम       | काम                          | कम काम
            ไก่        | ไม้        | ไม้                           | ไก่ ไม้
            கால்       | தோல்      | தோல்                          | கால் தோல்
            a👍🏽       | ab        | ab                           | a👍🏽 ab
            ｈｉｔ     | dot       | hot dot                      | hit hot dot
            ﬁn        | fun       | fun                          | ﬁn fun
            hit       | dot\u200b | h\u00adot dot                | hit h\u00adot dot
            mere      | mère      | mère                         | mere mère
            """)
    void withNoLanguageALetterIsWhatAReaderSees(String begin, String target, String words, String path) {
        String question =
                "{'begin': '%s', 'target': '%s', 'words': ['%s']".formatted(begin, target, words.replace(" ", "','"));
        String played = "['" + path.replace(" ", "','") + "']";

        assertThat(service.post("/ladder", question + "}").json().get("path"))
                .isEqualTo(Reply.parse(played.replace('\'', '"')));
        assertThat(service.post("/ladder/check", question + ", 'path': " + played + "}")
                        .text())
                .contains("\"solved\":true");
    }

    @Test
    void withNoLanguageLengthsGoByLettersToo() {
        service.post("/ladder", "{'begin': 'कमल', 'target': 'बाल', 'words': ['काल', 'बाल']}")
                .isInvalid("has 2 letters but begin has 3");
    }

    @Test
    void onlyEnglishEndingsMakeAPoorEnd() {
        String order = "{'words': ['bra', 'bras', 'gras', 'gris'], 'begin': 'gras', 'steps': [1], 'language': '%s'}";

        assertThat(service.post("/puzzles", order.formatted("en")).json().get("puzzles"))
                .hasSize(1);
        assertThat(service.post("/puzzles", order.formatted("fr")).json().get("puzzles"))
                .hasSize(2);
    }

    @Test
    void mistakesNameTheirCause() {
        service.post("/ladder", "{'begin': 'cold', 'target': 'warm', 'language': 'en'}")
                .isInvalid("language needs words");
        service.post("/ladder", QUESTION.replace("'fr'", "'french'") + "}").isInvalid("'french' names no language");
        service.post("/ladder", QUESTION.replace("PERE", "\u0301") + "}").isInvalid("begin is blank");
        service.post("/ladder", "{'words': ['a'], 'begin': 'konj', 'target': 'kos'}")
                .isInvalid("give the language");
        service.post("/ladder", "{'begin': 'maße', 'target': 'kasse'}").isInvalid("your own words and their language");
        assertThat(service.get("/ladder?begin=chat&target=cat").isInvalid().toString())
                .doesNotContain("language");
    }

    @Test
    void aNamedListTakesItsLanguageFromASetting(@TempDir Path folder) throws IOException {
        Files.writeString(folder.resolve("fr_50k.txt"), "côté 90\ncôte 20\ncote 10\nnote 30\nsœur 40\n");
        try (RunningService own =
                new RunningService("ladder.dictionary-dir=" + folder, "ladder.dictionaries.FR-50K.language=fr")) {
            assertThat(own.get("/dictionaries").json().findValuesAsString("language"))
                    .containsExactly("en", "fr");
            assertThat(own.get("/dictionaries/fr_50k").json().findValuesAsString("length"))
                    .containsExactly("4", "5");
            own.get("/dictionaries/fr_50k/words/COTE").is("{'word': 'côté', 'rarity': 1, 'neighbors': ['note']}");
            assertThat(own.get("/dictionaries/fr_50k/puzzle?target=COTE&steps=1")
                            .text())
                    .contains("[\"note\",\"côté\"]");
            assertThat(own.get("/dictionaries/fr_50k/longest?length=4").text()).contains("[\"côté\",\"note\"]");
        }
    }
}
