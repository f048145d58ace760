package io.wordladder.http.admission;

import io.wordladder.guard.Budget;
import io.wordladder.guard.ErrorCode;
import io.wordladder.guard.Refusal;
import io.wordladder.http.HttpSettings;
import jakarta.servlet.http.HttpServletRequest;
import java.time.Duration;
import java.util.concurrent.TimeUnit;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** One request's share of the {@link Capacity}, and its time limit. Closing gives everything back. */
public final class RequestBudget implements Budget, AutoCloseable {
    /** The request attribute under which a controller finds it. */
    static final String ATTRIBUTE = "budget";

    /**
     * Work is long past this effort, a few milliseconds. It is a count, so that a pause of the JVM does not add to it.
     */
    static final long LONG_WORK = 500_000;

    private static final int LIKELY_BYTES_PER_BODY_BYTE = 11;
    private static final long EFFORT_BETWEEN_CHECKS = 10_000;
    private static final long MEMORY_WAIT_NANOS = TimeUnit.SECONDS.toNanos(1);

    private final Capacity capacity;
    private final Duration searchTime;
    private final Supplier<String> lessWork;
    private final Reservation upload;
    private final Reservation work;

    private boolean largeBody;
    private long spent;
    private long nextCheck;
    private long startedAt;
    private CoreQueue.@Nullable Place place;

    RequestBudget(Capacity capacity, Duration searchTime, Supplier<String> lessWork) {
        this.lessWork = lessWork;
        this.capacity = capacity;
        this.searchTime = searchTime;
        upload = new Reservation(capacity.uploads);
        work = new Reservation(capacity.work);
    }

    public static RequestBudget of(HttpServletRequest request) {
        return (RequestBudget) request.getAttribute(ATTRIBUTE);
    }

    @Override
    public void release(long bytes) {
        work.stopUsing(bytes);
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
        if (!work.use(bytes, MEMORY_WAIT_NANOS)) {
            throw busy();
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
        if (!upload.use(bytes, 0)) {
            throw busy();
        }
    }

    /** Takes all the memory that a body will probably need at once, and counts parsing it as work. */
    void admitBody(long bodyBytes) {
        largeBody = bodyBytes > Capacity.MIB / 8;
        if (!work.holdAtLeast(LIKELY_BYTES_PER_BODY_BYTE * bodyBytes, MEMORY_WAIT_NANOS)) {
            throw busy();
        }
        spend(bodyBytes);
    }

    public void releaseUpload() {
        upload.close();
    }

    /** The work is done, and a slow reader must not keep a core. */
    void startReply() {
        if (place != null) {
            capacity.cores.leave(place);
            place = null;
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
        if (now - startedAt > searchTime.toNanos()) {
            throw ErrorCode.TIME_LIMIT.refusal("the search was stopped at the search-time limit of "
                    + HttpSettings.shown(searchTime) + "; " + lessWork.get());
        }
        if (spent > LONG_WORK && place == null) {
            place = new CoreQueue.Place();
            try {
                if (!capacity.cores.awaitCore(place, startedAt + searchTime.toNanos())) {
                    throw busy();
                }
            } catch (InterruptedException stopping) {
                Thread.currentThread().interrupt();
                throw busy();
            }
            // The wait does not count, or work that was only just admitted would be stopped before its end.
            startedAt += System.nanoTime() - now;
        }
    }

    private Refusal neverFits() {
        ErrorCode code = largeBody ? ErrorCode.BODY_TOO_LARGE : ErrorCode.REPLY_TOO_LARGE;
        return code.refusal("this request could never fit the service's heap of "
                + Capacity.MAX_HEAP / Capacity.MIB
                + " MiB; " + (largeBody ? "ask with a shorter list" : "ask for less at a time")
                + ", or give the service more memory");
    }

    private static Refusal busy() {
        return ErrorCode.BUSY.refusal("the service is busy with large requests; try again after Retry-After seconds");
    }
}
