package io.wordladder.web.admission;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatExceptionOfType;
import static org.assertj.core.api.Assertions.assertThatNoException;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.awaitility.Awaitility.await;

import io.wordladder.Services;
import io.wordladder.web.errors.ErrorCode;
import io.wordladder.web.errors.Refusal;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.Semaphore;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import org.assertj.core.api.ThrowableAssert.ThrowingCallable;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** One core, 200 MiB, and 40 places to wait in. */
class RequestBudgetTest {
    private static final CacheKey QUESTION = CacheKey.of("question");

    private final AnswerCache cache = new AnswerCache();
    private final ExecutorService threads = Executors.newCachedThreadPool();
    private final List<Held> held = new ArrayList<>();
    private Capacity capacity = capacity("20s");

    private static Capacity capacity(String searchTime) {
        return new Capacity(
                Services.settings(Map.of("ladder.limits.search-time", searchTime))
                        .limits(),
                1,
                200 * Capacity.MIB,
                40);
    }

    @AfterEach
    void everythingIsGivenBack() {
        release();
        threads.shutdown();
        await().pollDelay(Duration.ZERO).until(threads::isTerminated);
        assertThat(capacity.memory.usedShare()
                        + capacity.memory.parkedShare()
                        + capacity.waitingRequests()
                        + capacity.heavyRequests())
                .isZero();
    }

    @Test
    void aRequestThatFindsNoMemoryWaitsAndSmallOnesGoAhead() throws Exception {
        held.add(Held.memory(capacity, capacity.memory.mostForOne()));
        Future<String> second = waiting(budget -> budget.reserve(18 * Capacity.MIB));
        run(budget -> budget.reserve(RequestBudget.BYTES_WITHOUT_A_CORE));
        assertThat(second).isNotDone();
        release();
        assertThat(second.get()).isEqualTo("answered");
    }

    @Test
    void requestsThatHoldMuchDoNotWaitForEachOther() {
        held.add(Held.memory(capacity, 80 * Capacity.MIB));
        assertRefused(
                ErrorCode.BUSY,
                () -> run(budget -> {
                    budget.reserve(80 * Capacity.MIB);
                    budget.reserve(20 * Capacity.MIB);
                }));
    }

    @Test
    void whatCouldNeverFitIsNotCalledBusy() {
        Consumer<RequestBudget> largeBody = budget -> budget.uploadHasEnded(Capacity.MIB);
        assertRefused(ErrorCode.BODY_TOO_LARGE, () -> capacity.checkBodySize(1, 50 * Capacity.MIB));
        assertRefused(
                ErrorCode.BODY_TOO_LARGE, () -> run(largeBody.andThen(budget -> budget.reserve(180 * Capacity.MIB))));
        assertRefused(
                ErrorCode.REPLY_TOO_LARGE,
                () -> run(largeBody.andThen(budget -> budget.replySize().addBytes(180 * Capacity.MIB))));
        assertRefused(ErrorCode.REPLY_TOO_LARGE, () -> run(budget -> budget.reserve(180 * Capacity.MIB)));
    }

    @Test
    void heavyWorkGetsTheCoreOldestFirstAndLightWorkNeedsNone() {
        List<Integer> started = new CopyOnWriteArrayList<>();
        held.add(Held.core(capacity));
        IntStream.range(0, 3).forEach(number -> {
            var unused = waiting(budget -> {
                budget.awaitCore();
                started.add(number);
            });
        });
        run(budget -> {
            budget.uploadHasEnded(RequestBudget.LARGE_BODY);
            budget.spend(RequestBudget.EFFORT_WITHOUT_A_CORE);
        });
        assertThat(started).isEmpty();
        release();
        await().until(() -> started.equals(List.of(0, 1, 2)));
    }

    @ParameterizedTest
    @ValueSource(booleans = {true, false})
    void workThatTurnsOutSlowWaitsWithNoMemoryAndStartsOver(boolean byItsEffort) throws Exception {
        AtomicInteger starts = new AtomicInteger();
        Consumer<RequestBudget> slow = admitted(budget -> {
            starts.incrementAndGet();
            budget.reserve(Capacity.MIB);
            budget.replySize().addWords(60_000);
            budget.spend(byItsEffort ? RequestBudget.EFFORT_WITHOUT_A_CORE : 0);
            budget.reserve(byItsEffort ? 0 : RequestBudget.BYTES_WITHOUT_A_CORE);
            budget.replySize().addWords(940_000);
        });
        run(slow);
        assertThat(starts).as("with a free core, it goes on").hasValue(1);
        held.add(Held.core(capacity));

        Future<String> queued = waiting(slow);

        assertThat(capacity.memory.usedShare()).isZero();
        release();
        assertThat(queued.get()).isEqualTo("answered");
        assertThat(starts).hasValue(3);
    }

    @Test
    void aRequestThatHasWaitedForAnAnswerDoesNotQueueAgain() throws Exception {
        Semaphore finish = new Semaphore(0);
        Future<String> second = waiting(budget -> {
            budget.spend(2 * RequestBudget.EFFORT_WITHOUT_A_CORE);
            budget.awaitAnswer(nanos -> finish.tryAcquire(nanos, TimeUnit.NANOSECONDS));
            budget.spend(RequestBudget.EFFORT_WITHOUT_A_CORE / 2);
        });
        held.add(Held.core(capacity));

        finish.release();

        assertThat(second.get()).isEqualTo("answered");
    }

    private static Consumer<RequestBudget> admitted(Consumer<RequestBudget> work) {
        return budget -> assertThatNoException()
                .isThrownBy(() -> budget.admit(() -> {
                    work.accept(budget);
                    return null;
                }));
    }

    @Test
    void aFullQueueRefusesWithoutTheLongWait() {
        held.add(Held.core(capacity));
        IntStream.range(0, 40).forEach(i -> {
            var unused = waiting(RequestBudget::awaitCore);
        });
        assertRefused(ErrorCode.BUSY, () -> run(RequestBudget::awaitCore));
        assertThat(capacity.waitingRequests()).isEqualTo(40);
    }

    /** What each of these waits for never comes. */
    @Test
    void everyWaitEndsAtTheSearchTime() {
        capacity = capacity("100ms");
        Semaphore finish = new Semaphore(0);
        Future<String> neverReady = threads.submit(() -> run(budget -> cache.get(QUESTION, budget, () -> {
            budget.reserve(capacity.memory.mostForOne());
            finish.acquireUninterruptibly();
            return "";
        })));
        await().until(() -> capacity.memory.usedShare() > 0.8);
        assertRefused(ErrorCode.BUSY, () -> run(RequestBudget::awaitCore));
        assertRefused(ErrorCode.BUSY, () -> run(budget -> budget.reserve(20 * Capacity.MIB)));
        held.add(Held.memory(capacity, 8 * Capacity.MIB));
        held.add(Held.memory(capacity, 8 * Capacity.MIB));
        held.add(Held.memory(capacity, 8 * Capacity.MIB));
        assertRefused(ErrorCode.BUSY, () -> run(budget -> budget.reserve(3 * Capacity.MIB)));
        assertRefused(ErrorCode.BUSY, () -> run(budget -> cache.get(QUESTION, budget, () -> "its own answer")));
        assertRefused(ErrorCode.BUSY, () -> capacity.setAside(50 * Capacity.MIB));
        assertThat(neverReady).isNotDone();
        finish.release();
    }

    /** The first to ask has no core yet, and one of the others gets it first. If that one kept it, none could go on. */
    @Test
    void thoseWhoWaitForAnAnswerHoldNoCoreAndItIsWorkedOutOnce() throws Exception {
        AtomicInteger runs = new AtomicInteger();
        Consumer<RequestBudget> ask = budget ->
                assertThat(cache.get(QUESTION, budget, runs::incrementAndGet)).isOne();
        held.add(Held.core(capacity));
        List<Future<String>> answers =
                new ArrayList<>(List.of(waiting(((Consumer<RequestBudget>) RequestBudget::awaitCore).andThen(ask))));
        IntStream.range(0, 30).forEach(i -> answers.add(waiting(ask)));
        await().until(() -> capacity.heavyRequests() == 3);
        release();
        for (Future<String> answer : answers) {
            assertThat(answer.get()).isEqualTo("answered");
        }
    }

    @Test
    void aRefusalIsSharedButNotKept() {
        held.add(Held.core(capacity));
        Future<String> first = waiting(budget -> cache.get(QUESTION, budget, () -> {
            throw ErrorCode.TIME_LIMIT.refusal("too slow");
        }));
        Future<String> second = waiting(budget -> cache.get(QUESTION, budget, () -> "its own answer"));
        release();
        assertThatThrownBy(first::get).hasRootCauseMessage("too slow");
        assertThatThrownBy(second::get).hasRootCauseMessage("too slow");
        run(budget ->
                assertThat(cache.get(QUESTION, budget, () -> "a later answer")).isEqualTo("a later answer"));
    }

    @Test
    void workWhoseCallerHasGoneStopsOnlyIfOthersWaitAndNobodyWantsItsAnswer() throws Exception {
        AtomicBoolean isWanted = new AtomicBoolean(true);
        AtomicInteger looks = new AtomicInteger();
        Future<String> abandoned = threads.submit(() -> run(() -> true, budget -> {
            budget.awaitCore();
            budget.isAwaitedByOthers = () -> looks.incrementAndGet() > 0 && isWanted.get();
            while (true) {
                budget.spend(1_000_000);
            }
        }));
        await().during(Duration.ofMillis(300)).until(() -> capacity.heavyRequests() == 1);
        Future<String> other = waiting(RequestBudget::awaitCore);
        await().until(() -> looks.get() >= 2);
        assertThat(abandoned).isNotDone();
        isWanted.set(false);
        assertThat(other.get()).isEqualTo("answered");
        assertThatThrownBy(abandoned::get).hasMessageContaining("busy");
    }

    @Test
    void aWaiterWhoseCallerHasGoneNoLongerWantsTheAnswer() {
        held.add(Held.core(capacity));
        Future<String> first = waiting(budget -> cache.get(QUESTION, budget, () -> "answer"));
        assertRefused(ErrorCode.BUSY, () -> run(() -> true, budget -> cache.get(QUESTION, budget, () -> "")));
        assertThat(first).isNotDone();
    }

    @Test
    void aBodyEitherFitsAnIdleServiceOrIsTooLarge() throws IOException {
        capacity = new Capacity(capacity.limits, 1, 20 * Capacity.MIB, 40);
        byte[] bytes = new byte[(int) capacity.memory.mostToPark() + 1];
        new Random(1).nextBytes(bytes);
        assertThat(receive(bytes, bytes.length - 1, bytes.length - 1))
                .isEqualTo(Arrays.copyOf(bytes, bytes.length - 1));
        assertRefused(ErrorCode.BODY_TOO_LARGE, () -> receive(bytes, bytes.length, bytes.length));
    }

    /** The sizes lie around the ends of the pieces in which a body is received. */
    @Test
    void aBodyArrivesWholeWhetherItsLengthIsAnnouncedOrNot() throws IOException {
        byte[] bytes = new byte[600_000];
        new Random(2).nextBytes(bytes);
        for (int size : List.of(0, 1, 8_191, 8_192, 8_193, 16_384, 524_288, 600_000)) {
            assertThat(receive(bytes, size, size)).isEqualTo(Arrays.copyOf(bytes, size));
            assertThat(receive(bytes, size, -1)).isEqualTo(Arrays.copyOf(bytes, size));
        }
    }

    private byte[] receive(byte[] bytes, int size, long announced) throws IOException {
        RequestBudget budget = new RequestBudget(capacity, () -> false);
        try (budget;
                ReceivedBody body = new ReceivedBody(new ByteArrayInputStream(bytes, 0, size), announced, budget)) {
            return body.stream().readAllBytes();
        }
    }

    @Test
    void whatIsKeptStaysWithinItsBytes() {
        List<CacheKey> keys = IntStream.range(0, 100).mapToObj(CacheKey::of).toList();
        keys.forEach(key -> cache.put(key, "kept", AnswerCache.MOST_BYTES / 10));
        assertThat(keys.stream()
                        .filter(key -> cache.getOrCreate(key, () -> "new").equals("kept")))
                .hasSizeBetween(1, 10);
    }

    @Test
    void anAnswerThatIsLargerThanTheCacheIsNotKept() {
        run(budget -> cache.get(QUESTION, budget, () -> "large", answer -> AnswerCache.MOST_BYTES));
        run(budget -> assertThat(cache.get(QUESTION, budget, () -> "short")).isEqualTo("short"));
        run(budget -> assertThat(cache.get(QUESTION, budget, () -> "later")).isEqualTo("short"));
    }

    /** Starts work on another thread, and returns once it waits. */
    private Future<String> waiting(Consumer<RequestBudget> work) {
        int before = capacity.waitingRequests();

        Future<String> result = threads.submit(() -> run(work));
        await().pollInterval(Duration.ofMillis(2)).until(() -> capacity.waitingRequests() > before);

        return result;
    }

    private String run(Consumer<RequestBudget> work) {
        return run(() -> false, work);
    }

    private String run(BooleanSupplier hasHungUp, Consumer<RequestBudget> work) {
        try (RequestBudget budget = new RequestBudget(capacity, hasHungUp)) {
            work.accept(budget);
            return "answered";
        }
    }

    private void release() {
        held.forEach(Held::close);
    }

    private static void assertRefused(ErrorCode code, ThrowingCallable work) {
        assertThatExceptionOfType(Refusal.class)
                .isThrownBy(work)
                .extracting(Refusal::code)
                .isEqualTo(code);
    }
}
