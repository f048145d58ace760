package io.wordladder.service;

import static io.wordladder.service.Services.request;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatExceptionOfType;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.wordladder.guard.Budget;
import io.wordladder.guard.ErrorCode;
import io.wordladder.guard.FieldProblems;
import io.wordladder.guard.Refusal;
import io.wordladder.oracle.Effort;
import io.wordladder.service.request.LongestQuery;
import io.wordladder.service.request.PuzzleQuery;
import io.wordladder.service.request.SeriesRequest;
import java.util.List;
import java.util.Map;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.springframework.context.ApplicationContext;

class AnswerCacheTest {
    private record Key(int number) implements AnswerCache.Key<String> {
        @Override
        public long bytesOf(String answer) {
            return AnswerCache.MOST_BYTES / 10;
        }
    }

    private static final Key KEY = new Key(0);

    private final AnswerCache cache = new AnswerCache();
    private final ApplicationContext beans = Services.create();

    @Test
    void aRefusalIsNotKept() {
        Supplier<String> refused = () -> {
            throw ErrorCode.BUSY.refusal("busy");
        };

        assertThatExceptionOfType(Refusal.class).isThrownBy(() -> cache.get(KEY, Budget.UNLIMITED, refused));
        assertThat(cache.get(KEY, Budget.UNLIMITED, () -> "answer")).isEqualTo("answer");
    }

    @Test
    void whatIsKeptStaysWithinItsBytes() {
        List<Key> keys = IntStream.range(0, 100).mapToObj(Key::new).toList();
        keys.forEach(key -> cache.keep(key, "answer", (fresh, old) -> true));

        assertThat(keys.stream().filter(key -> cache.find(key) != null)).hasSizeBetween(1, 10);
    }

    @Test
    void aRepeatedQuestionTakesNoWork() {
        DictionaryService lists = beans.getBean(DictionaryService.class);
        PuzzleQuery puzzle = request(PuzzleQuery.class, Map.of("length", 6, "seed", "2027-02-08"));
        List<Function<Budget, Object>> questions = List.of(
                budget -> beans.getBean(PuzzleService.class).puzzle("en", puzzle, new FieldProblems(), budget),
                budget -> day(beans, 3, budget),
                budget -> lists.statistics("en", budget));

        questions.forEach(ask -> assertThat(ask.apply(Budget.UNLIMITED)).isEqualTo(ask.apply(new Effort(0, 0))));
        assertThat(lists.longest("en", new LongestQuery(4, null), new FieldProblems(), Budget.UNLIMITED))
                .isEqualTo(lists.longest(
                        "en", new LongestQuery(4, null), new FieldProblems(), new Effort(100_000, 1 << 23)));
    }

    @Test
    void theNextDayGoesOnFromTheLast() {
        ApplicationContext fresh = Services.create();
        day(beans, 364, Budget.UNLIMITED);

        assertThatThrownBy(() -> day(fresh, 365, new Effort(300_000, 1 << 26))).hasMessageContaining("too much effort");
        assertThat(day(beans, 365, new Effort(300_000, 1 << 26))).isEqualTo(day(fresh, 365, Budget.UNLIMITED));
    }

    @Test
    void theNextDayGoesOnFromTheLastUnderAVetoToo() {
        List<String> veto = day(beans, 200, Budget.UNLIMITED).puzzles().get(0).path();
        BiFunction<Integer, Budget, SeriesReply> vetoedDay = (number, budget) -> beans.getBean(SeriesService.class)
                .series(
                        request(
                                SeriesRequest.class,
                                Map.of("seed", "year", "offset", number, "limit", 1, "veto", veto)),
                        new FieldProblems(),
                        budget);
        Effort first = new Effort();
        Effort next = new Effort();

        assertThat(List.of(vetoedDay.apply(2_000, first), vetoedDay.apply(2_001, next)))
                .noneMatch(SeriesReply::exhausted);
        assertThat(next.effort()).isLessThan(first.effort() / 20);
    }

    private static SeriesReply day(ApplicationContext beans, int number, Budget budget) {
        SeriesRequest request = request(SeriesRequest.class, Map.of("seed", "year", "offset", number, "limit", 1));
        return beans.getBean(SeriesService.class).series(request, new FieldProblems(), budget);
    }
}
