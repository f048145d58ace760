package io.wordladder.http.admission;

import static io.wordladder.http.admission.Capacity.MIB;
import static io.wordladder.http.admission.RequestBudget.LONG_WORK;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatExceptionOfType;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.awaitility.Awaitility.await;

import io.wordladder.guard.Budget;
import io.wordladder.guard.ErrorCode;
import io.wordladder.guard.Postponed;
import io.wordladder.guard.Refusal;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.BooleanSupplier;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.assertj.core.api.ThrowableAssert.ThrowingCallable;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;

class RequestBudgetTest {
    private final Capacity capacity = new Capacity(() -> 200 * MIB, 1, 40);
    private final ExecutorService threads = Executors.newCachedThreadPool();

    @AfterEach
    void everythingIsGivenBack() {
        threads.shutdown();
        await().until(threads::isTerminated);
        assertThat(capacity.work.usedShare() + capacity.queue.waiting() + capacity.queue.longRequests())
                .isZero();
    }

    @Test
    void aRequestThatFindsNoMemoryWaitsWithNoneAndSmallOnesGoAhead() throws Exception {
        Future<String> second;
        try (RequestBudget large = budget()) {
            large.reserve(capacity.work.largestReservation() - 10 * MIB);
            double before = capacity.work.usedShare();
            second = waiting(budget -> {
                budget.spend(LONG_WORK + 1);
                budget.reserve(9 * MIB);
                budget.reserve(9 * MIB);
                return "second";
            });

            assertThat(capacity.work.usedShare()).isEqualTo(before);
            try (RequestBudget small = budget()) {
                small.reserve(8 * MIB);
                assertThat(capacity.work.usedShare()).isGreaterThan(before);
            }
        }
        assertThat(second.get()).isEqualTo("second");
    }

    @Test
    void whatCouldNeverFitIsNotCalledBusy() {
        try (RequestBudget upload = budget();
                RequestBudget list = budget();
                RequestBudget reply = budget()) {
            assertRefused(ErrorCode.BODY_TOO_LARGE, () -> upload.expectUpload(30 * MIB));
            list.reserveUpload(MIB);
            assertRefused(ErrorCode.BODY_TOO_LARGE, () -> list.reserve(120 * MIB));
            assertRefused(ErrorCode.REPLY_TOO_LARGE, () -> reply.reserve(120 * MIB));
        }
    }

    @Test
    void longWorkGetsTheCoreOldestFirstAndShortWorkNeedsNone() {
        List<Integer> started = new CopyOnWriteArrayList<>();
        try (RequestBudget first = budget();
                RequestBudget brief = budget()) {
            first.spend(LONG_WORK + 1);
            IntStream.range(0, 3).forEach(number -> {
                var unused = waiting(budget -> {
                    budget.spend(LONG_WORK + 1);
                    return started.add(number);
                });
            });
            brief.spend(LONG_WORK);
            assertThat(started).isEmpty();
        }
        await().until(() -> started.equals(List.of(0, 1, 2)));
    }

    @Test
    void workThatIsKnownToBeLongIsPostponedBeforeItStarts() {
        try (RequestBudget running = budget();
                RequestBudget next = budget()) {
            running.spend(LONG_WORK + 1);

            next.expect(LONG_WORK);
            assertThatThrownBy(() -> next.expect(LONG_WORK + 1)).isInstanceOf(Postponed.class);
        }
    }

    @Test
    void aWaitEndsAtTheSearchTimeAndAFullQueueRefusesAtOnce() {
        Function<Budget, String> longWork = budget -> {
            budget.spend(LONG_WORK + 1);
            return "";
        };
        try (RequestBudget running = budget()) {
            running.spend(LONG_WORK + 1);
            assertRefused(ErrorCode.BUSY, () -> run(budget(Duration.ofMillis(100), () -> false), longWork));
            IntStream.range(0, 40).forEach(i -> {
                var unused = waiting(longWork);
            });
            assertRefused(ErrorCode.BUSY, () -> run(budget(Duration.ofDays(1), () -> false), longWork));
        }
    }

    /** The first to ask has no core yet, and one of the others has one. If that one kept it, none could go on. */
    @Test
    void thoseWhoWaitForAnAnswerHoldNoCoreAndAllGetIt() throws Exception {
        AtomicInteger runs = new AtomicInteger();
        Function<Budget, Integer> ask = budget -> budget.share("question", () -> {
            budget.spend(LONG_WORK + 1);
            return runs.incrementAndGet();
        });
        List<Future<Integer>> answers = new ArrayList<>();
        try (RequestBudget running = budget()) {
            running.spend(LONG_WORK + 1);
            answers.add(waiting(budget -> {
                budget.spend(LONG_WORK + 1);
                return ask.apply(budget);
            }));
            IntStream.range(0, 30).forEach(i -> answers.add(waiting(ask)));
            assertThat(capacity.queue.longRequests()).isEqualTo(3);
        }
        for (Future<Integer> answer : answers) {
            assertThat(answer.get()).isOne();
        }
    }

    @Test
    void aRefusalIsSharedToo() {
        Future<Object> second;
        Future<Object> first;
        try (RequestBudget running = budget()) {
            running.spend(LONG_WORK + 1);
            first = waiting(budget -> budget.share("question", () -> {
                budget.spend(LONG_WORK + 1);
                throw ErrorCode.TIME_LIMIT.refusal("too slow");
            }));
            second = waiting(budget -> budget.share("question", () -> "its own answer"));
        }
        assertThatThrownBy(first::get).hasRootCauseMessage("too slow");
        assertThatThrownBy(second::get).hasRootCauseMessage("too slow");
    }

    @Test
    void workWhoseCallerHasGoneStopsOnlyIfOthersWaitAndNobodyWantsItsAnswer() throws Exception {
        AtomicBoolean followerHasGone = new AtomicBoolean();
        AtomicInteger looks = new AtomicInteger();
        Future<Object> abandoned = threads.submit(() -> run(
                budget(Duration.ofDays(1), () -> looks.incrementAndGet() > 0),
                budget -> budget.share("question", () -> {
                    while (true) {
                        budget.spend(LONG_WORK + 1);
                    }
                })));
        await().until(() -> looks.get() >= 2);
        Future<Object> follower = threads.submit(() ->
                run(budget(Duration.ofDays(1), followerHasGone::get), budget -> budget.share("question", () -> "")));
        await().until(() -> capacity.queue.waiting() == 1);
        Future<String> other = waiting(budget -> {
            budget.spend(LONG_WORK + 1);
            return "answered";
        });
        looks.set(0);
        await().until(() -> looks.get() >= 2);
        assertThat(abandoned).isNotDone();

        followerHasGone.set(true);

        assertThat(other.get()).isEqualTo("answered");
        assertThatThrownBy(abandoned::get).hasMessageContaining("busy");
        assertThatThrownBy(follower::get).hasMessageContaining("busy");
    }

    /** Starts work on another thread, and returns once it waits in the queue. */
    private <T> Future<T> waiting(Function<Budget, T> work) {
        int before = capacity.queue.waiting();
        Future<T> result = threads.submit(() -> run(budget(), work));
        await().pollInterval(Duration.ofMillis(2)).until(() -> capacity.queue.waiting() > before);
        return result;
    }

    private static <T> T run(RequestBudget budget, Function<Budget, T> work) {
        try (budget) {
            while (true) {
                try {
                    budget.startRun();
                    return work.apply(budget);
                } catch (Postponed postponed) {
                    budget.awaitTurn();
                }
            }
        }
    }

    private RequestBudget budget() {
        return budget(Duration.ofSeconds(20), () -> false);
    }

    private RequestBudget budget(Duration searchTime, BooleanSupplier hasHungUp) {
        RequestBudget budget = new RequestBudget(capacity, searchTime, new RequestBudget.Caller(hasHungUp, () -> ""));
        budget.startRun();
        return budget;
    }

    private static void assertRefused(ErrorCode code, ThrowingCallable work) {
        assertThatExceptionOfType(Refusal.class)
                .isThrownBy(work)
                .extracting(Refusal::code)
                .isEqualTo(code);
    }
}
