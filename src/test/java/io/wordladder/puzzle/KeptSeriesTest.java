package io.wordladder.puzzle;

import static org.assertj.core.api.Assertions.assertThat;

import io.wordladder.Services;
import io.wordladder.oracle.Allocation;
import io.wordladder.oracle.Lists;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The work of a request is judged by the bytes that it allocates. */
class KeptSeriesTest {
    private final Services services = new Services();

    @Test
    void theNextDayGoesOnFromTheLast() {
        assertThat(Allocation.once(() -> day(services, 2_000, Map.of())))
                .isGreaterThan(10 * Allocation.once(() -> day(services, 2_001, Map.of())));
        assertThat(day(services, 2_001, Map.of())).isEqualTo(day(new Services(), 2_001, Map.of()));
    }

    @Test
    void theNextDayGoesOnFromTheLastUnderAVetoToo() {
        Map<String, Object> veto =
                Map.of("veto", day(services, 200, Map.of()).puzzles().get(0).path());
        assertThat(Allocation.once(() -> day(services, 2_000, veto)))
                .isGreaterThan(10 * Allocation.once(() -> day(services, 2_001, veto)));
    }

    @ParameterizedTest
    @ValueSource(strings = {"veto", "avoid", "ends"})
    void aLongListOfWordsAddsNothingToTheCostOfALatePage(String field) {
        List<String> words = new ArrayList<>(
                IntStream.range(0, 100_000).mapToObj(number -> "w" + number).toList());
        words.addAll(field.equals("ends") ? Lists.wordsOfLength(Lists.english(), 4) : List.of());
        long early = Allocation.once(() -> day(services, 0, Map.of(field, words, "seed", "early")));
        long late = Allocation.once(() -> day(services, 1_000, Map.of(field, words.subList(100_000, words.size()))));
        assertThat(Allocation.once(() -> day(new Services(), 1_000, Map.of(field, words))))
                .isLessThan(2 * (early + late));
    }

    private static SeriesReply day(Services services, int number, Map<String, Object> more) {
        Map<String, Object> fields = new HashMap<>(Map.of("seed", "year", "length", 4, "offset", number, "limit", 1));
        fields.putAll(more);
        SeriesReply day = services.series(fields);
        assertThat(day.exhausted()).isFalse();
        return day;
    }
}
