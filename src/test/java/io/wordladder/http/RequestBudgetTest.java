package io.wordladder.http;

import static io.wordladder.http.Capacity.MIB;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatExceptionOfType;

import io.wordladder.guard.ErrorCode;
import io.wordladder.guard.Refusal;
import java.time.Duration;
import java.util.concurrent.CompletableFuture;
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
            list.admitBody(MIB, 500 * MIB);
            assertRefused(ErrorCode.BODY_TOO_LARGE, () -> list.reserve(120 * MIB));
            assertRefused(ErrorCode.REPLY_TOO_LARGE, () -> reply.reserve(120 * MIB));
        }
    }

    @Test
    void longWorkSharesTheCoresAndShortWorkNeedsNone() throws Exception {
        try (RequestBudget first = budget();
                RequestBudget second = budget();
                RequestBudget brief = budget()) {
            first.spend(RequestBudget.LONG_WORK + 1);
            assertThat(capacity.cores.availablePermits()).isZero();
            brief.spend(RequestBudget.LONG_WORK);

            CompletableFuture<Void> waiting = CompletableFuture.runAsync(() -> {
                second.spend(RequestBudget.LONG_WORK + 1);
                second.startReply();
            });
            // The first never ends by itself, so the second gets through only if the core is given up.
            while (!waiting.isDone()) {
                first.spend(RequestBudget.LONG_WORK);
            }
            waiting.get(0, TimeUnit.SECONDS);
        }
        assertThat(capacity.cores.availablePermits()).isOne();
        assertThat(capacity.queue.availablePermits()).isEqualTo(32);
    }

    @Test
    void longWorkThatCannotQueueOrRunInTimeIsBusy() {
        try (RequestBudget running = budget();
                RequestBudget queued = new RequestBudget(capacity, Duration.ofMillis(5), "");
                RequestBudget late = budget()) {
            running.spend(RequestBudget.LONG_WORK + 1);

            assertRefused(ErrorCode.BUSY, () -> queued.spend(RequestBudget.LONG_WORK + 1));
            capacity.queue.drainPermits();
            assertRefused(ErrorCode.BUSY, () -> late.spend(RequestBudget.LONG_WORK + 1));
        }
    }

    private RequestBudget budget() {
        return new RequestBudget(capacity, Duration.ofSeconds(20), "");
    }

    private static void assertRefused(ErrorCode code, ThrowingCallable work) {
        assertThatExceptionOfType(Refusal.class)
                .isThrownBy(work)
                .extracting(Refusal::code)
                .isEqualTo(code);
    }
}
