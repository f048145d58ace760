package io.wordladder.web.admission;

import static io.wordladder.web.admission.Capacity.MIB;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatExceptionOfType;

import io.wordladder.web.problem.Code;
import io.wordladder.web.problem.Refusal;
import java.time.Duration;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import org.assertj.core.api.ThrowableAssert.ThrowingCallable;
import org.junit.jupiter.api.Test;

class TicketTest {

    private final Capacity capacity = new Capacity(200 * MIB, 1);

    @Test
    void largeWorkLeavesRoomForSmallAndGivesItsMemoryBack() {
        try (Ticket large = ticket();
                Ticket second = ticket();
                Ticket small = ticket()) {
            large.reserve(capacity.work.largestHolding());

            assertRefused(Code.BUSY, () -> second.reserve(9 * MIB));
            small.reserve(8 * MIB);
            assertThat(capacity.work.usedShare()).isGreaterThan(0.9);
        }
        assertThat(capacity.work.usedShare()).isZero();
    }

    @Test
    void whatCouldNeverFitIsNotCalledBusy() {
        try (Ticket upload = ticket();
                Ticket list = ticket();
                Ticket reply = ticket()) {
            assertRefused(Code.BODY_TOO_LARGE, () -> upload.expectUpload(30 * MIB));
            list.admitBody(MIB, 500 * MIB);
            assertRefused(Code.BODY_TOO_LARGE, () -> list.reserve(120 * MIB));
            assertRefused(Code.REPLY_TOO_LARGE, () -> reply.reserve(120 * MIB));
        }
    }

    @Test
    void longWorkTakesTurnsAndShortWorkNeedsNone() throws Exception {
        try (Ticket first = ticket();
                Ticket second = ticket();
                Ticket brief = ticket()) {
            first.spend(Ticket.LONG_WORK + 1);
            assertThat(capacity.turns.availablePermits()).isZero();
            brief.spend(Ticket.LONG_WORK);

            CompletableFuture<Void> waiting = CompletableFuture.runAsync(() -> {
                second.spend(Ticket.LONG_WORK + 1);
                second.startReply();
            });
            // The first never ends by itself, so the second gets through only if turns are given up.
            while (!waiting.isDone()) {
                first.spend(Ticket.LONG_WORK);
            }
            waiting.get(0, TimeUnit.SECONDS);
        }
        assertThat(capacity.turns.availablePermits()).isOne();
        assertThat(capacity.seats.availablePermits()).isEqualTo(32);
    }

    @Test
    void longWorkWithoutASeatOrATurnInTimeIsBusy() {
        try (Ticket running = ticket();
                Ticket queued = new Ticket(capacity, Duration.ofMillis(5));
                Ticket late = ticket()) {
            running.spend(Ticket.LONG_WORK + 1);

            assertRefused(Code.BUSY, () -> queued.spend(Ticket.LONG_WORK + 1));
            capacity.seats.drainPermits();
            assertRefused(Code.BUSY, () -> late.spend(Ticket.LONG_WORK + 1));
        }
    }

    private Ticket ticket() {
        return new Ticket(capacity, Duration.ofSeconds(20));
    }

    private static void assertRefused(Code code, ThrowingCallable work) {
        assertThatExceptionOfType(Refusal.class)
                .isThrownBy(work)
                .extracting(Refusal::code)
                .isEqualTo(code);
    }
}
