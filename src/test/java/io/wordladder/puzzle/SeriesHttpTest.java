package io.wordladder.puzzle;

import static org.assertj.core.api.Assertions.assertThat;

import io.wordladder.web.Reply;
import io.wordladder.web.RunningService;
import java.util.List;
import java.util.Locale;
import org.junit.jupiter.api.Test;
import tools.jackson.databind.JsonNode;

class SeriesHttpTest {
    private static final String CLASS_LIST =
            "'words': ['cat', 'cot', 'cog', 'dog', 'dot', 'cats'], 'length': 3, 'seed': 's'";

    private final RunningService service = RunningService.shared();

    @Test
    void eachPuzzleAgreesWithTheOtherRoutes() {
        String rules = "'maxRarity': 2, 'avoid': ['cord', 'mare', 'bore']";
        JsonNode puzzles = service.post(
                        "/puzzles", "{" + rules + ", 'steps': [4, 6], 'minWays': 2, 'seed': 'a', 'showHidden': true}")
                .json()
                .get("puzzles");

        assertThat(puzzles).hasSize(30);
        for (JsonNode puzzle : puzzles) {
            String ends = "'showHidden': true, 'begin': " + puzzle.get("begin") + ", 'target': " + puzzle.get("target");
            JsonNode all = service.post("/ladder/all", "{" + ends + "}").json();
            assertThat(List.of(all.get("steps"), all.get("count")))
                    .containsExactly(puzzle.get("steps"), puzzle.get("count"));
            assertThat(service.post("/ladder/all", "{" + ends + ", " + rules + "}")
                            .json()
                            .get("count"))
                    .isEqualTo(puzzle.get("ways"));
            assertThat(puzzle.get("ways").asInt()).isGreaterThan(1);
            assertThat(service.post("/ladder", "{" + ends + ", " + rules + "}")
                            .json()
                            .get("path"))
                    .isEqualTo(puzzle.get("path"));
        }
    }

    @Test
    void aPuzzleFollowsFromTheMeaningOfTheFieldsAlone() {
        JsonNode month = service.post("/puzzles", "{'seed': 'a', 'avoid': ['cord', 'mare']}")
                .json();

        assertThat(service.get("/puzzles?seed=a&avoid=MARE,cord,mare,xqzd&steps=5,5&slack=0&length=4&"
                                + "dictionary=en&offset=17&limit=1")
                        .json()
                        .get("puzzles"))
                .containsExactly(month.at("/puzzles/17"));
        assertThat(service.post(
                                "/puzzles",
                                "{'words': ['dot', 'Dog', 'cats', 'cog', 'cot', 'cat', 'cat'], 'length': "
                                        + "3, 'seed': 's', 'steps': [2]}")
                        .text())
                .isEqualTo(service.post("/puzzles", "{" + CLASS_LIST + ", 'steps': [2]}")
                        .text());
    }

    @Test
    void eachVetoChangesOnlyTheDaysThatShowedItsWord() {
        String year = "/puzzles?dictionary=en-us&seed=season-1&steps=4,4,5,5,6,6,7&limit=365&veto=";
        JsonNode before = service.get(year).json().get("puzzles");
        for (int day = 70; day < 365; day += 40) {
            JsonNode word = before.at("/" + day + "/path/" + day % 3);
            year += word.asString().toUpperCase(Locale.ROOT) + ",";
            JsonNode after = service.get(year).json().get("puzzles");

            assertThat(after)
                    .hasSize(365)
                    .noneMatch(puzzle -> puzzle.get("path").values().contains(word));
            for (int other = 0; other < 365; other++) {
                assertThat(after.get(other).get("path").equals(before.get(other).get("path")))
                        .isEqualTo(!before.get(other).get("path").values().contains(word));
            }
            assertThat(service.get(year.replace("limit=365", "limit=2&offset=" + day))
                            .json()
                            .get("puzzles"))
                    .containsExactly(after.get(day), after.get(day + 1));
            before = after;
        }
    }

    @Test
    void aShortListRunsOut() {
        service.post("/puzzles", "{" + CLASS_LIST + ", 'begin': 'bat', 'steps': [4], 'avoid': ['cog']}")
                .is("{'puzzles': [{'begin': 'bat', 'target': 'dog', 'steps': 4, 'path': ['bat', "
                        + "'cat', 'cot', 'dot', 'dog'],"
                        + " 'count': '2', 'ways': '1', 'clues': {}}], 'exhausted': true, 'seed': 's'}");
        service.post("/puzzles", "{" + CLASS_LIST + ", 'steps': [3], 'skip': [{'begin': 'DOG', 'target': 'cat'}]}")
                .is("{'puzzles': [], 'exhausted': true, 'seed': 's'}");
        assertThat(service.post("/puzzles", "{" + CLASS_LIST + ", 'steps': [3], 'limit': 1}")
                        .text())
                .contains("\"exhausted\":false");
    }

    @Test
    void anInflectionIsNoGoodEnd() {
        String words = "'words': ['cat', 'cats', 'cots', 'cost', 'coat', 'coax'], 'steps': [1]";

        assertThat(service.post("/puzzles", "{" + words + "}").text())
                .contains("coax")
                .doesNotContain("cats");
    }

    @Test
    void faultyOrdersAreRefused() {
        service.post("/puzzles", "{" + CLASS_LIST + ", 'target': 'cgo'}").isRefused(422, "NO_SUCH_PUZZLE", "'cgo'");
        service.get("/puzzles?skip=cat").isInvalid("skip");
        assertThat(service.post(
                                "/puzzles",
                                "{'target': ' ', 'steps': [3, 0, null], 'skip': [{'begin': 'a'}], 'minWays': 0}")
                        .isInvalid()
                        .findValuesAsString("field"))
                .containsExactlyInAnyOrder("target", "steps[1]", "steps[2]", "skip[0].target", "minWays");
    }

    @Test
    void aDrawnSeedIsReturnedAndNotCached() {
        Reply drawn = service.get("/puzzles?limit=2");
        Reply again =
                service.get("/puzzles?limit=2&seed=" + drawn.json().get("seed").asString());

        assertThat(drawn.header("Cache-Control")).isEqualTo("no-store");
        assertThat(again.header("Cache-Control")).contains("max-age");
        assertThat(again.text()).isEqualTo(drawn.text());
    }
}
