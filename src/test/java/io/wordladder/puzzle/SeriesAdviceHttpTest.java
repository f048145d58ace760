package io.wordladder.puzzle;

import static org.assertj.core.api.Assertions.assertThat;

import io.wordladder.web.RunningService;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** A series that ends says why, and following its remedy gives a puzzle. */
class SeriesAdviceHttpTest {
    private static final String SHORT = "'words': ['hot', 'dot', 'dog', 'lot', 'log', 'cog', 'ebb', 'egg', 'erg']";

    private final RunningService service = RunningService.shared();

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
        'words': ['house', 'mouse', 'a', 'at', 'ate'], 'steps': [1] | 4 letters; set length to one that occurs: 1 to 3, 5. | 'words': ['house', 'mouse'], 'steps': [1], 'length': 5
        'begin': 'hits', 'steps': [1], SHORT          | as 'hits' has                              | 'begin': 'hit', 'steps': [1], SHORT
        'begin': 'xqzd'                               | 'xqzd', which is not in the word list      | 'begin': 'cold'
        'begin': 'hit', 'avoid': ['hot'], 'steps': [2], SHORT | take 'hot' out of avoid            | 'begin': 'hit', 'steps': [2], SHORT
        'length': 3, 'steps': [3, 9], SHORT           | No further puzzle of par 9 is left, so the series ends after 1 puzzle. | 'length': 3, 'steps': [3], SHORT
        'begin': 'cape', 'steps': [1], 'ends': ['rape', 'tape'] | would show a hidden or unwelcome word; give a larger slack, or set showHidden. | 'begin': 'cape', 'steps': [1], 'slack': 1
            'length': 3, 'steps': [4], 'veto': ['hot', 'cog'], 'words': ['hit', 'hot', 'dot', 'dog', 'cog'] | would show a vetoed word | 'length': 3, 'steps': [4], 'words': ['hit', 'hot', 'dot', 'dog', 'cog']
            'ends': ['cold', 'envy']                      | par 5 can be drawn; the draw is limited by these fields: maxRarity 3, ends. | 'ends': []
        """)
    void whyASeriesEnds(String asked, String said, String followed) {
        assertThat(service.post("/puzzles", body(asked)).json().get("detail").asString())
                .contains(said);
        assertThat(service.post("/puzzles", body(followed + ", 'limit': 1")).text())
                .contains("\"exhausted\":false")
                .doesNotContain("detail");
    }

    private static String body(String fields) {
        return "{" + fields.replace("SHORT", SHORT) + "}";
    }
}
