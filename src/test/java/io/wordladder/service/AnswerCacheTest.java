package io.wordladder.service;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatExceptionOfType;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.awaitility.Awaitility.await;

import io.micrometer.core.instrument.simple.SimpleMeterRegistry;
import io.wordladder.dictionary.Dictionaries;
import io.wordladder.dictionary.Dictionary;
import io.wordladder.guard.Budget;
import io.wordladder.guard.ErrorCode;
import io.wordladder.guard.Refusal;
import io.wordladder.oracle.Effort;
import io.wordladder.puzzle.PuzzleDraw;
import io.wordladder.puzzle.SeriesOrder;
import io.wordladder.words.Rules;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.springframework.boot.context.properties.bind.Binder;

class AnswerCacheTest {
    private static final Dictionary ENGLISH = new Dictionaries(null, Map.of(), 64).find("en");
    private static final AnswerCache.Key KEY = new AnswerCache.Key("test", "question", 0);

    private final AnswerCache cache = new AnswerCache();
    private final SearchMetrics metrics = new SearchMetrics(new SimpleMeterRegistry());
    private final Settings settings = new Binder().bindOrCreate("ladder", Settings.class);
    private final PuzzleService puzzles = new PuzzleService(cache, metrics, settings);

    @Test
    void aCrowdWaitsForOnePieceOfWork() throws InterruptedException {
        AtomicInteger runs = new AtomicInteger();
        CompletableFuture<String> work = new CompletableFuture<>();
        List<String> answers = new CopyOnWriteArrayList<>();
        Runnable ask = () -> answers.add(cache.share(KEY, () -> runs.incrementAndGet() + work.join(), answer -> 0));
        List<Thread> crowd = Stream.generate(() -> new Thread(ask)).limit(30).toList();

        crowd.forEach(Thread::start);
        await().until(() -> crowd.stream().allMatch(thread -> thread.getState() == Thread.State.WAITING));
        work.complete(" run");
        for (Thread thread : crowd) {
            thread.join();
        }

        assertThat(answers).hasSize(30).containsOnly("1 run");
    }

    @Test
    void aRefusalIsNotKept() {
        Supplier<String> refused = () -> {
            throw ErrorCode.BUSY.refusal("busy");
        };

        assertThatExceptionOfType(Refusal.class).isThrownBy(() -> cache.share(KEY, refused, answer -> 0));
        assertThat(cache.share(KEY, () -> "answer", answer -> 0)).isEqualTo("answer");
    }

    @Test
    void whatIsKeptStaysWithinItsBytes() {
        List<AnswerCache.Key> keys = IntStream.range(0, 100)
                .mapToObj(i -> new AnswerCache.Key("test", i, 0))
                .toList();

        keys.forEach(key -> cache.keep(key, "answer", AnswerCache.MOST_BYTES / 10));

        assertThat(keys.stream().filter(key -> cache.find(key) != null)).hasSizeBetween(1, 10);
    }

    @Test
    void aRepeatedQuestionTakesNoWork() {
        DictionaryService lists = new DictionaryService(new Dictionaries(null, Map.of(), 64), cache, metrics, settings);
        Question.Draw draw = new Question.Draw(ENGLISH, new PuzzleDraw.PuzzleOrder(6, 5, 3, "2027-02-08", null, null));
        Question.Longest longest = new Question.Longest(ENGLISH, 4);

        assertThat(puzzles.puzzle(draw, Budget.UNLIMITED)).isEqualTo(puzzles.puzzle(draw, new Effort(0, 0)));
        assertThat(puzzles.series(day(3), Budget.UNLIMITED)).isEqualTo(puzzles.series(day(3), new Effort(0, 0)));
        assertThat(lists.statistics(ENGLISH, Budget.UNLIMITED)).isEqualTo(lists.statistics(ENGLISH, new Effort(0, 0)));
        assertThat(lists.longest(longest, Budget.UNLIMITED))
                .isEqualTo(lists.longest(longest, new Effort(100_000, 1 << 23)));
    }

    @Test
    void theNextDayGoesOnFromTheLast() {
        PuzzleService fresh = new PuzzleService(new AnswerCache(), metrics, settings);
        puzzles.series(day(364), Budget.UNLIMITED);

        assertThatThrownBy(() -> fresh.series(day(365), new Effort(300_000, 1 << 26)))
                .hasMessageContaining("too much effort");
        assertThat(puzzles.series(day(365), new Effort(300_000, 1 << 26)))
                .isEqualTo(fresh.series(day(365), Budget.UNLIMITED));
    }

    private static Question.SeriesPage day(int number) {
        SeriesOrder order =
                new SeriesOrder(4, null, null, List.of(5), 0, Rules.CLASSIC.withMaxRarity(3), List.of(), 1, "year");
        return new Question.SeriesPage(WordList.of(ENGLISH), order, number, 1);
    }
}
