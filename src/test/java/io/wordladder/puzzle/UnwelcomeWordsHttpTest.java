package io.wordladder.puzzle;

import static org.assertj.core.api.Assertions.assertThat;

import io.wordladder.Services;
import io.wordladder.engine.Internals;
import io.wordladder.engine.index.DictionaryGraph;
import io.wordladder.engine.model.Rarity;
import io.wordladder.oracle.Lists;
import io.wordladder.web.RunningService;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

/** A drawn puzzle is one that a family can be given. */
class UnwelcomeWordsHttpTest {
    private final RunningService service = RunningService.shared();
    private final Set<String> unwelcome = Set.copyOf(Lists.table("unwelcome.txt"));

    private boolean showsOne(JsonNode puzzle) {
        return puzzle.get("path").valueStream().map(JsonNode::asString).anyMatch(unwelcome::contains);
    }

    private boolean showsAHiddenWord(JsonNode puzzle) {
        DictionaryGraph english = Lists.english();
        return puzzle.get("path").valueStream().anyMatch(word -> english.isHidden(english.number(word.asString())));
    }

    @Test
    void eachIsRareInAmericanEnglishSoItsDefaultSeriesStay() {
        DictionaryGraph american = Internals.of(Lists.bundled().find("en-us"));

        assertThat(unwelcome)
                .contains("slave", "slaves", "suck", "sucks")
                .allMatch(word -> american.contains(word) || Lists.english().contains(word))
                .noneMatch(word -> american.contains(word) && american.rarity(american.number(word)) < Rarity.RARE);
    }

    @ParameterizedTest
    @ValueSource(ints = {3, 4, 5})
    void aSeriesDiffersOnlyOnDaysThatShowedOneOrAHiddenWord(int length) {
        String series = "/puzzles?seed=year&limit=365&length=" + length;
        JsonNode whole = service.get(series + "&showHidden=true").json().get("puzzles");
        JsonNode safe = service.get(series).json().get("puzzles");
        Set<JsonNode> safePairs = new HashSet<>();

        assertThat(whole.values()).anyMatch(this::showsOne);
        assertThat(safe.values()).hasSize(365).noneMatch(this::showsOne).noneMatch(this::showsAHiddenWord);
        for (int day = 0; day < 365; day++) {
            JsonNode due = whole.get(day);
            boolean aStandInTookItsPair = safePairs.contains(endsOf(due));
            assertThat(safe.get(day).equals(due))
                    .as("day %d", day)
                    .isEqualTo(!showsOne(due) && !showsAHiddenWord(due) && !aStandInTookItsPair);
            safePairs.add(endsOf(safe.get(day)));
        }
    }

    private static JsonNode endsOf(JsonNode puzzle) {
        return JsonMapper.shared()
                .valueToTree(new TreeSet<>(List.of(
                        puzzle.get("begin").asString(), puzzle.get("target").asString())));
    }

    @Test
    void aSinglePuzzleChangesOnlyIfItShowedOne() {
        int changed = 0;
        for (int seed = 0; seed < 60; seed++) {
            String puzzle = "/dictionaries/en/puzzle?begin=shave&steps=2&seed=" + seed;
            JsonNode whole = service.get(puzzle + "&showHidden=true").json();
            JsonNode safe = service.get(puzzle).json();

            assertThat(showsOne(safe)).isFalse();
            assertThat(safe.get("path").equals(whole.get("path")))
                    .isEqualTo(!showsOne(whole) && !showsAHiddenWord(whole));
            changed += showsOne(whole) ? 1 : 0;
        }
        assertThat(changed).isPositive();
    }

    @Test
    void aWordThatTheCallerNamesIsExemptAndLaddersMayHaveThem() {
        assertThat(service.get("/puzzles?begin=slave&steps=3&limit=1").text()).contains("\"begin\":\"slave\"");
        assertThat(service.get("/puzzles?ends=slave,shape&steps=2&limit=1").text())
                .contains("slave\"");
        assertThat(service.get("/dictionaries/en/puzzle?target=slave").text()).contains("\"target\":\"slave\"");
        assertThat(service.get("/ladder?begin=slate&target=shave").text()).contains("slave");
        assertThat(service.get("/dictionaries/en/words/shave").text()).contains("slave");
    }

    @Test
    void sheetsAndLessonsLeaveThemOutToo() {
        for (String route : List.of(
                "/puzzles/worksheet?dictionary=en&begin=slate&target=shave",
                "/puzzles/worksheet?dictionary=en&begin=shape&steps=2&limit=100&seed=a")) {
            assertThat(service.get(route + "&showHidden=true").text()).contains("slave");
            assertThat(service.get(route).response().body()).doesNotContain("slave");
        }
        String lesson = "/lessons?dictionary=en&maxRarity=5&steps=1&practice=Sxuck,cat&avoid=shuck,snuck,stuck";
        assertThat(service.get(lesson + "&showHidden=true").text()).contains("\"suck\"");
        assertThat(service.get(lesson).text()).doesNotContain("\"suck\"");
    }

    @Test
    void aStandInTakesAnotherParSoThatHidingWordsDoesNotEndAYear() {
        assertThat(service.get("/puzzles?seed=a&limit=365&length=3&steps=8&slack=4")
                        .json()
                        .get("puzzles"))
                .hasSize(365);
    }

    @Test
    void theServicesOwnWordsAreNotHeldToACallersLimits() {
        Services strict = new Services(Lists.bundled(), Map.of("ladder.limits.word-length", "5"));

        assertThat(strict.worksheet(Map.of())).contains("Answer key");
    }
}
