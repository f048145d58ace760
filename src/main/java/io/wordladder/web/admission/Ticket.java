package io.wordladder.web.admission;

import io.wordladder.engine.Budget;
import io.wordladder.web.problem.Code;
import io.wordladder.web.problem.Refusal;
import java.time.Duration;
import java.util.concurrent.TimeUnit;

/** One request's share of the {@link Capacity}, and its time limit. Closing gives everything back. */
public final class Ticket implements Budget, AutoCloseable {

    /** The request attribute under which a controller finds it. */
    public static final String ATTRIBUTE = "ticket";

    /** A few milliseconds of work. A count, so that a pause of the JVM cannot make short work long. */
    static final long LONG_WORK = 500_000;

    private static final long EFFORT_BETWEEN_CHECKS = 10_000;
    private static final long TURN_NANOS = TimeUnit.MILLISECONDS.toNanos(20);
    private static final long MEMORY_WAIT_NANOS = TimeUnit.SECONDS.toNanos(1);

    private final Capacity capacity;
    private final Duration searchTime;
    private final Holding upload;
    private final Holding work;

    private boolean largeBody;
    private long spent;
    private long nextCheck;
    private long startedAt;
    private long turnStartedAt;
    private long waitedNanos;
    private boolean hasSeat;
    private boolean hasTurn;

    Ticket(Capacity capacity, Duration searchTime) {
        this.capacity = capacity;
        this.searchTime = searchTime;
        upload = new Holding(capacity.uploads);
        work = new Holding(capacity.work);
    }

    @Override
    public void spend(long effort) {
        spent += effort;
        if (spent >= nextCheck) {
            check();
        }
    }

    @Override
    public void reserve(long bytes) {
        if (!work.couldEverUse(bytes)) {
            throw neverFits();
        }
        if (!work.use(bytes, 0)) {
            endTurn();
            busyUnless(work.use(bytes, MEMORY_WAIT_NANOS));
        }
    }

    /** Refuses an announced body that could never be held. Nothing is taken until its bytes arrive. */
    void expectUpload(long bytes) {
        if (!upload.couldEverUse(bytes)) {
            largeBody = true;
            throw neverFits();
        }
    }

    /** Never waits: uploads that each hold a part of the pool would wait for each other. */
    void reserveUpload(long bytes) {
        expectUpload(bytes);
        busyUnless(upload.use(bytes, 0));
    }

    /** Takes at once what a body will probably need, for the same reason; then counts parsing it as work. */
    void admitBody(long bodyBytes, long likelyBytes) {
        largeBody = bodyBytes > Capacity.MIB / 8;
        busyUnless(work.holdAtLeast(likelyBytes, MEMORY_WAIT_NANOS));
        spend(bodyBytes);
    }

    void releaseUpload() {
        upload.close();
    }

    /** The work is done, and a slow reader must not keep a core's turn. */
    void startReply() {
        endTurn();
        if (hasSeat) {
            capacity.seats.release();
            hasSeat = false;
        }
    }

    @Override
    public void close() {
        startReply();
        upload.close();
        work.close();
    }

    private void check() {
        long now = System.nanoTime();
        if (nextCheck == 0) {
            startedAt = now;
        }
        nextCheck = spent + EFFORT_BETWEEN_CHECKS;
        long nanosLeft = searchTime.toNanos() - (now - startedAt);
        if (nanosLeft < 0) {
            // Work that mostly stood in the queue might well finish in time on a quieter service.
            busyUnless(waitedNanos < searchTime.toNanos() / 2);
            throw new Refusal(
                    Code.TIME_LIMIT,
                    "the search was stopped at the search-time limit of " + Amounts.of(searchTime)
                            + "; ask with a shorter list, fewer pairs or fewer moves");
        }
        if (spent > LONG_WORK && (!hasTurn || now - turnStartedAt > TURN_NANOS)) {
            takeTurn(nanosLeft);
            turnStartedAt = System.nanoTime();
            waitedNanos += turnStartedAt - now;
        }
    }

    private void takeTurn(long nanosLeft) {
        hasSeat = hasSeat || capacity.seats.tryAcquire();
        busyUnless(hasSeat);
        endTurn();
        try {
            hasTurn = capacity.turns.tryAcquire(nanosLeft, TimeUnit.NANOSECONDS);
        } catch (InterruptedException stopping) {
            Thread.currentThread().interrupt();
        }
        busyUnless(hasTurn);
    }

    private void endTurn() {
        if (hasTurn) {
            capacity.turns.release();
            hasTurn = false;
        }
    }

    private Refusal neverFits() {
        return new Refusal(
                largeBody ? Code.BODY_TOO_LARGE : Code.REPLY_TOO_LARGE,
                "this request could never fit the service's heap of "
                        + Runtime.getRuntime().maxMemory() / Capacity.MIB
                        + " MiB; ask with a shorter list, or give the service more memory");
    }

    private static void busyUnless(boolean admitted) {
        if (!admitted) {
            throw new Refusal(
                    Code.BUSY, "the service is busy with large requests; try again after Retry-After seconds");
        }
    }
}
