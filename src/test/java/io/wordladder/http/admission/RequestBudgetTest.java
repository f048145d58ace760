package io.wordladder.http.admission;

import static io.wordladder.http.admission.Capacity.MIB;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatExceptionOfType;
import static org.awaitility.Awaitility.await;

import io.wordladder.guard.ErrorCode;
import io.wordladder.guard.Refusal;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.TimeUnit;
import org.assertj.core.api.ThrowableAssert.ThrowingCallable;
import org.junit.jupiter.api.Test;

class RequestBudgetTest {

    private final Capacity capacity = new Capacity(() -> 200 * MIB, 1);

    @Test
    void largeWorkLeavesRoomForSmallAndGivesItsMemoryBack() {
        try (RequestBudget large = budget();
                RequestBudget second = budget();
                RequestBudget small = budget()) {
            large.reserve(capacity.work.largestReservation());

            assertRefused(ErrorCode.BUSY, () -> second.reserve(9 * MIB));
            small.reserve(8 * MIB);
            assertThat(capacity.work.usedShare()).isGreaterThan(0.9);
        }
        assertThat(capacity.work.usedShare()).isZero();
    }

    @Test
    void whatCouldNeverFitIsNotCalledBusy() {
        try (RequestBudget upload = budget();
                RequestBudget list = budget();
                RequestBudget reply = budget()) {
            assertRefused(ErrorCode.BODY_TOO_LARGE, () -> upload.expectUpload(30 * MIB));
            list.admitBody(MIB);
            assertRefused(ErrorCode.BODY_TOO_LARGE, () -> list.reserve(120 * MIB));
            assertRefused(ErrorCode.REPLY_TOO_LARGE, () -> reply.reserve(120 * MIB));
        }
    }

    @Test
    void longWorkGetsTheCoreOldestFirstAndShortWorkNeedsNone() {
        List<Integer> started = new CopyOnWriteArrayList<>();
        try (RequestBudget first = budget();
                RequestBudget brief = budget()) {
            first.spend(RequestBudget.LONG_WORK + 1);
            for (int i = 0; i < 3; i++) {
                int number = i;
                startLongWork(() -> started.add(number));
                await().pollInterval(Duration.ofMillis(5)).until(() -> capacity.cores.size() == number + 2);
            }
            brief.spend(RequestBudget.LONG_WORK);
            first.spend(RequestBudget.LONG_WORK);
            assertThat(started).isEmpty();
        }
        await().until(() -> capacity.cores.size() == 0);
        assertThat(started).containsExactly(0, 1, 2);
    }

    @Test
    void workThatCouldNotEndInTimeIsRefusedBeforeItsTimeIsUp() throws InterruptedException {
        CoreQueue queue = new CoreQueue(1, 2);
        long inAnHour = System.nanoTime() + TimeUnit.HOURS.toNanos(1);
        assertThat(queue.awaitCore(new CoreQueue.Place(), inAnHour)).isTrue();
        long running = System.nanoTime();
        await().pollDelay(Duration.ofMillis(200)).until(() -> true);

        // The work ahead has run for longer than there is time left, so this is refused without waiting at all.
        Thread.currentThread().interrupt();
        assertThat(queue.awaitCore(new CoreQueue.Place(), System.nanoTime() + (System.nanoTime() - running) / 2))
                .isFalse();
        assertThatExceptionOfType(InterruptedException.class)
                .isThrownBy(() -> queue.awaitCore(new CoreQueue.Place(), inAnHour));
        assertThat(queue.awaitCore(new CoreQueue.Place(), inAnHour))
                .as("a full queue")
                .isFalse();
    }

    @Test
    void aRefusedRequestIsBusyAndLeavesTheQueue() {
        try (RequestBudget running = budget();
                RequestBudget queued = new RequestBudget(capacity, Duration.ofMillis(5), () -> "")) {
            running.spend(RequestBudget.LONG_WORK + 1);

            assertRefused(ErrorCode.BUSY, () -> queued.spend(RequestBudget.LONG_WORK + 1));
            assertThat(capacity.cores.size()).isOne();
        }
    }

    private void startLongWork(Runnable work) {
        new Thread(() -> {
                    try (RequestBudget own = budget()) {
                        own.spend(RequestBudget.LONG_WORK + 1);
                        work.run();
                    }
                })
                .start();
    }

    private RequestBudget budget() {
        return new RequestBudget(capacity, Duration.ofSeconds(20), () -> "");
    }

    private static void assertRefused(ErrorCode code, ThrowingCallable work) {
        assertThatExceptionOfType(Refusal.class)
                .isThrownBy(work)
                .extracting(Refusal::code)
                .isEqualTo(code);
    }
}
