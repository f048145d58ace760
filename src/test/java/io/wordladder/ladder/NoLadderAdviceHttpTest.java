package io.wordladder.ladder;

import static org.assertj.core.api.Assertions.assertThat;

import io.wordladder.web.RunningService;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Each detail names its cause, and following its remedy gives an answer. */
class NoLadderAdviceHttpTest {
    private static final String FRENCH = "'words': ['père', 'mère', 'mare', 'été', 'ôté']";
    private static final String SHORT = "'words': ['hot', 'dot', 'dog', 'lot', 'log', 'cog', 'ebb', 'egg', 'erg']";

    private final RunningService service = RunningService.shared();

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
        'begin': 'house', 'target': 'mosue'                  | 'mosue' is not in the word list; check its spelling | 'begin': 'house', 'target': 'mouse'
        'begin': 'hit', 'target': 'cot', SHORT               | add it to words                         | 'begin': 'hit', 'target': 'cot', 'words': ['hot', 'cot']
        'begin': 'mare', 'target': 'mere', FRENCH            | but 'mère' is; write it so              | 'begin': 'mare', 'target': 'mère', FRENCH
        'begin': 'ôté', 'target': 'ete', FRENCH              | give the list's language if its games ignore accents | 'begin': 'ôté', 'target': 'ete', 'language': 'fr', FRENCH
        'begin': 'ете', 'target': 'еще', 'words': ['ещё']    | give the list's language                | 'begin': 'ете', 'target': 'еще', 'words': ['ещё'], 'language': 'ru'
        'begin': 'fête', 'target': 'pâte', 'words': ['tête', 'bête', 'pète', 'pâte'] | give the list's language | 'begin': 'fête', 'target': 'pâte', 'words': ['tête', 'bête', 'pète', 'pâte'], 'language': 'fr'
            'begin': 'fete', 'target': 'pate', 'words': ['pète', 'pate'] | give the list's language | 'begin': 'fete', 'target': 'pate', 'words': ['pète', 'pate'], 'language': 'fr'
            'begin': 'cave', 'target': 'café'                    | but 'cafe' is                           | 'begin': 'cave', 'target': 'cafe'
        'begin': 'hosue', 'target': 'mouse'                  | 'hosue', which is not in the word list  | 'begin': 'house', 'target': 'mouse'
        'begin': 'cold', 'target': 'envy'                    | from 'envy'; choose another word        | 'begin': 'cold', 'target': 'warm'
        'begin': 'ayry', 'target': 'warm', 'maxRarity': 1    | raise maxRarity to 3                    | 'begin': 'ayry', 'target': 'warm', 'maxRarity': 3
        'begin': 'hit', 'target': 'cog', 'avoid': ['hot'], SHORT | take 'hot' out of avoid             | 'begin': 'hit', 'target': 'cog', SHORT
        'begin': 'hit', 'target': 'cog', 'avoid': ['dot', 'lot'], SHORT | leave out avoid              | 'begin': 'hit', 'target': 'cog', SHORT
        'begin': 'black', 'target': 'house', 'maxRarity': 1  | leave out maxRarity                     | 'begin': 'black', 'target': 'house'
        'begin': 'hot', 'target': 'egg', SHORT               | add words that join them                | 'begin': 'hot', 'target': 'egg', 'words': ['hog', 'eog', 'egg']
        """)
    void whyThereIsNoLadder(String asked, String said, String followed) {
        String detail =
                service.post("/ladder", body(asked)).json().get("detail").asString();

        assertThat(detail).contains(said).endsWith(".");
        for (String route : List.of("all", "graph", "explain", "check")) {
            String question = body(asked + (route.equals("check") ? ", 'path': ['a']" : ""));
            assertThat(service.post("/ladder/" + route, question)
                            .json()
                            .get("detail")
                            .asString())
                    .isEqualTo(detail);
        }
        assertThat(service.post("/ladder/graph.svg", body(asked)).text().replaceAll("<desc>.*</desc>|<[^>]*>", ""))
                .contains(detail);
        assertThat(service.post("/ladder", body(followed)).text())
                .contains("\"found\":true")
                .doesNotContain("detail");
    }

    @Test
    void theRarityThatIsNamedIsTheLeastThatHelps() {
        String question = "/ladder?begin=ayry&target=warm&maxRarity=";
        String least = service.get(question + 1).json().get("detail").asString().replaceAll("\\D", "");

        assertThat(service.get(question + least).text()).doesNotContain("one move from");
        assertThat(service.get(question + (Integer.parseInt(least) - 1)).text()).contains("one move from 'ayry'");
    }

    @Test
    void aBatchHasNoDetails() {
        assertThat(service.post("/ladder/batch", "{'pairs': [{'begin': 'hosue', 'target': 'mouse'}]}")
                        .text())
                .contains("reason")
                .doesNotContain("detail");
    }

    private static String body(String fields) {
        return "{" + fields.replace("FRENCH", FRENCH).replace("SHORT", SHORT) + "}";
    }

    @Test
    void adviceNamesALanguageOnlyWithAllOthersThatFit() {
        String spanish = "{'begin': 'cama', 'target': 'pina', 'words': ['cana', 'caña', 'piña']}";

        assertThat(service.post("/ladder", spanish).json().get("detail").asString())
                .contains("language")
                .doesNotContainPattern("\\b(fr|es)\\b");
        assertThat(service.post("/ladder", "{'begin': '사과', 'target': '모자', 'words': ['모자']}")
                        .text())
                .contains("NOT_CONNECTED")
                .doesNotContain("language");
        service.post("/ladder", "{'begin': 'konj', 'target': 'kos', 'words': ['kos']}")
                .isInvalid(": bs, hr, sq, sr");
        service.post("/ladder", "{'begin': 'maße', 'target': 'kasse', 'words': ['kasse']}")
                .isInvalid("length: de");
    }
}
