package io.wordladder.http;

import io.wordladder.guard.Budget;
import io.wordladder.guard.ErrorCode;
import io.wordladder.guard.Refusal;
import java.time.Duration;
import java.util.concurrent.TimeUnit;

/** One request's share of the {@link Capacity}, and its time limit. Closing gives everything back. */
final class RequestBudget implements Budget, AutoCloseable {
    /** The request attribute under which a controller finds it. */
    static final String ATTRIBUTE = "budget";

    /** Work is long past this effort, a few milliseconds. It is a count, so that a pause of the JVM does not add to it. */
    static final long LONG_WORK = 500_000;

    private static final long EFFORT_BETWEEN_CHECKS = 10_000;
    private static final long SLICE_NANOS = TimeUnit.MILLISECONDS.toNanos(20);
    private static final long MEMORY_WAIT_NANOS = TimeUnit.SECONDS.toNanos(1);

    private final Capacity capacity;
    private final Duration searchTime;
    private final String quickerWork;
    private final Reservation upload;
    private final Reservation work;

    private boolean largeBody;
    private long spent;
    private long nextCheck;
    private long startedAt;
    private long sliceStartedAt;
    private long waitedNanos;
    private boolean inQueue;
    private boolean hasCore;

    RequestBudget(Capacity capacity, Duration searchTime, String quickerWork) {
        this.quickerWork = quickerWork;
        this.capacity = capacity;
        this.searchTime = searchTime;
        upload = new Reservation(capacity.uploads);
        work = new Reservation(capacity.work);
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
            releaseCore();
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

    /** This never waits, because uploads that each hold a part of the pool would wait for each other. */
    void reserveUpload(long bytes) {
        expectUpload(bytes);
        busyUnless(upload.use(bytes, 0));
    }

    /** Takes all the memory that a body will probably need at once, and counts parsing it as work. */
    void admitBody(long bodyBytes, long likelyBytes) {
        largeBody = bodyBytes > Capacity.MIB / 8;
        busyUnless(work.holdAtLeast(likelyBytes, MEMORY_WAIT_NANOS));
        spend(bodyBytes);
    }

    void releaseUpload() {
        upload.close();
    }

    /** The work is done, and a slow reader must not keep a core. */
    void startReply() {
        releaseCore();
        if (inQueue) {
            capacity.queue.release();
            inQueue = false;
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
            throw ErrorCode.TIME_LIMIT.refusal("the search was stopped at the search-time limit of "
                    + HttpSettings.shown(searchTime) + "; " + quickerWork);
        }
        if (spent > LONG_WORK && (!hasCore || now - sliceStartedAt > SLICE_NANOS)) {
            awaitCore(nanosLeft);
            sliceStartedAt = System.nanoTime();
            waitedNanos += sliceStartedAt - now;
        }
    }

    private void awaitCore(long nanosLeft) {
        inQueue = inQueue || capacity.queue.tryAcquire();
        busyUnless(inQueue);
        releaseCore();
        try {
            hasCore = capacity.cores.tryAcquire(nanosLeft, TimeUnit.NANOSECONDS);
        } catch (InterruptedException stopping) {
            Thread.currentThread().interrupt();
        }
        busyUnless(hasCore);
    }

    private void releaseCore() {
        if (hasCore) {
            capacity.cores.release();
            hasCore = false;
        }
    }

    private Refusal neverFits() {
        ErrorCode code = largeBody ? ErrorCode.BODY_TOO_LARGE : ErrorCode.REPLY_TOO_LARGE;
        return code.refusal("this request could never fit the service's heap of "
                + Capacity.MAX_HEAP / Capacity.MIB
                + " MiB; ask with a shorter list, or give the service more memory");
    }

    private static void busyUnless(boolean admitted) {
        if (!admitted) {
            throw ErrorCode.BUSY.refusal(
                    "the service is busy with large requests; try again after Retry-After seconds");
        }
    }
}
