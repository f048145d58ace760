package io.wordladder.web.admission;

import static java.util.concurrent.TimeUnit.MILLISECONDS;
import static java.util.concurrent.TimeUnit.NANOSECONDS;
import static java.util.concurrent.TimeUnit.SECONDS;

import io.wordladder.engine.model.Budget;
import io.wordladder.text.Units;
import io.wordladder.web.errors.ErrorCode;
import io.wordladder.web.errors.Refusal;
import jakarta.servlet.http.HttpServletRequest;
import java.util.concurrent.Callable;
import java.util.function.BooleanSupplier;
import org.jspecify.annotations.Nullable;

/**
 * One request's share of the {@link Capacity}. Its work may take the search time, and all its waits together may take
 * the search time once more. Closing gives everything back.
 *
 * <p>A request starts at once, with no core of its own. Once it has done more than a little work, it needs one, and
 * keeps it until it replies. There is one queue for the cores, in the order of arrival.
 */
public final class RequestBudget implements Budget, AutoCloseable {
    /** A request whose body is larger than this needs a core before the body is parsed. */
    static final long LARGE_BODY = 128 * 1024;

    /** The work that needs no core: a few milliseconds' worth. It is counted, so a busy machine does not change it. */
    static final long EFFORT_WITHOUT_A_CORE = 500_000;

    /** The heap that needs no core. It is enough to search a bundled list, or the list in a small body. */
    static final long BYTES_WITHOUT_A_CORE = 4 * Capacity.MIB;

    /** Parsing, indexing and searching a list seldom take more heap than this for each byte of its body. */
    private static final int WORK_PER_BODY_BYTE = 16;

    private static final long EFFORT_BETWEEN_CHECKS = 10_000;
    private static final long MILLIS_BEFORE_REFUSAL = 100;
    private static final long NANOS_BETWEEN_LOOKS = MILLISECONDS.toNanos(200);
    private static final String ATTRIBUTE = RequestBudget.class.getName();

    /** Waits for something for at most so long, and returns whether it came. */
    interface Wait {
        boolean within(long nanos) throws InterruptedException;
    }

    final Capacity capacity;

    /** While this holds, the work goes on even if its own caller has gone. */
    BooleanSupplier isAwaitedByOthers = () -> false;

    private final BooleanSupplier hasHungUp;
    private final MemoryPool.Reservation memory;
    private ReplySize replySize = new ReplySize(this);
    private long usedBytes;
    private boolean hasLargeBody;
    private boolean hasCore;
    private boolean mayStartOver;
    private long waitNanosLeft;
    private long workDeadline;
    private long lastLookAtTheCaller;
    private long spent;
    private long nextCheck = EFFORT_BETWEEN_CHECKS;
    private long mostEffortWithoutCore = EFFORT_WITHOUT_A_CORE;
    private long mostBytesWithoutCore = BYTES_WITHOUT_A_CORE;

    public RequestBudget(Capacity capacity, BooleanSupplier hasHungUp) {
        this.capacity = capacity;
        this.hasHungUp = hasHungUp;
        memory = capacity.memory.new Reservation();
        waitNanosLeft = capacity.limits.searchTime().toNanos();
        startWork();
    }

    /** The budget that {@link AdmissionFilter} has given to this request. */
    public static RequestBudget of(HttpServletRequest request) {
        return (RequestBudget) request.getAttribute(ATTRIBUTE);
    }

    void giveTo(HttpServletRequest request) {
        request.setAttribute(ATTRIBUTE, this);
    }

    /** The size of the reply so far. */
    public ReplySize replySize() {
        return replySize;
    }

    /**
     * Runs a request's work, which must be safe to run twice. If the work comes to need a core while none is free, it
     * is dropped, and starts over when it has one. That wastes a few milliseconds, but a queue of half-done searches
     * would hold so much memory that most of a crowd had to be refused.
     */
    @Nullable
    Object admit(Callable<@Nullable Object> work) throws Exception {
        long bytesOfTheRequest = usedBytes;
        mayStartOver = !hasCore;
        try {
            return work.call();
        } catch (MustQueueException slow) {
            mayStartOver = false;
            replySize = new ReplySize(this);
            usedBytes = bytesOfTheRequest;
            memory.trimTo(usedBytes);
            awaitCore();
            return work.call();
        } finally {
            mayStartOver = false;
        }
    }

    /** Joins the queue for a core. Work that is known to be slow calls this before it starts. */
    public void awaitCore() {
        if (!hasCore) {
            await(nanos -> capacity.cores.tryAcquire(nanos, NANOSECONDS));
            hasCore = true;
            check();
        }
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
        reserve(bytes, hasLargeBody ? ErrorCode.BODY_TOO_LARGE : ErrorCode.REPLY_TOO_LARGE);
    }

    void reserve(long bytes, ErrorCode ifItNeverFits) {
        long total = usedBytes + bytes;
        if (total > capacity.memory.mostForOne()) {
            throw Capacity.neverFits(ifItNeverFits);
        }
        if (total > mostBytesWithoutCore) {
            requireCore();
        }
        if (!memory.tryHold(total)) {
            if (bytes > capacity.memory.mostToWaitFor()) {
                throw Capacity.busy();
            }
            await(nanos -> memory.hold(total, nanos));
        }
        usedBytes = total;
    }

    @Override
    public void release(long bytes) {
        usedBytes -= bytes;
    }

    @Override
    public int maxCountDigits() {
        return capacity.limits.countDigits();
    }

    /** Asks for heap for a piece of the body. It never waits, since the pieces of many bodies could fill the pool. */
    boolean tryReserveUpload(long bytes) {
        usedBytes += bytes;
        return memory.tryHold(usedBytes) && memory.tryPark();
    }

    /**
     * Refuses a body that finds no room. The rest of it has to be read and thrown away, and callers that sent it again
     * at once could keep the cores busy with that alone. So the refusal comes after a second.
     */
    Refusal refuseUpload() {
        usedBytes = 0;
        memory.trimTo(0);
        if (capacity.waitingPlaces.tryAcquire()) {
            sleep(Math.min(waitNanosLeft, SECONDS.toNanos(1)));
            capacity.waitingPlaces.release();
        } else {
            sleep(MILLISECONDS.toNanos(MILLIS_BEFORE_REFUSAL));
        }
        return Capacity.busy();
    }

    /** A large body now waits for a core, and for the heap that its work is likely to need. */
    void uploadHasEnded(long bodyBytes) {
        startWork();
        hasLargeBody = bodyBytes > LARGE_BODY;
        if (hasLargeBody) {
            awaitCore();
            long total = usedBytes + Math.min(WORK_PER_BODY_BYTE * bodyBytes, capacity.memory.mostToWaitFor());
            await(nanos -> memory.hold(total, nanos));
        }
        memory.unpark();
    }

    /** Waits for another request's answer. That request may need this one's core, so this one gives it back. */
    void awaitAnswer(Wait answer) {
        pause();
        await(nanos -> waitUnlessAbandoned(answer, nanos));
        // Making a reply of the answer is light work, for which the request must not queue again.
        mostEffortWithoutCore = spent + EFFORT_WITHOUT_A_CORE;
        mostBytesWithoutCore = usedBytes + BYTES_WITHOUT_A_CORE;
    }

    /** A waiter whose caller has gone must not keep the other request working, so it looks up from time to time. */
    private boolean waitUnlessAbandoned(Wait answer, long nanos) throws InterruptedException {
        long left = nanos;
        while (!answer.within(Math.min(left, NANOS_BETWEEN_LOOKS))) {
            left -= NANOS_BETWEEN_LOOKS;
            if (left <= 0 || isAbandoned()) {
                return false;
            }
        }
        return true;
    }

    /** Makes sure that a reply which lies in a buffer is paid for, also if it came from the cache. */
    void coverBufferedReply(long bytes) {
        if (!memory.tryHold(bytes)) {
            throw Capacity.busy();
        }
        usedBytes = Math.max(usedBytes, bytes);
    }

    /** Gives back the core, and the memory that is not in use. */
    void pause() {
        if (hasCore) {
            hasCore = false;
            capacity.cores.release();
        }
        memory.trimTo(usedBytes);
    }

    @Override
    public void close() {
        usedBytes = 0;
        pause();
    }

    /** The work has turned out to be slow. It goes on if a core is free, and otherwise joins the queue. */
    private void requireCore() {
        if (hasCore) {
            return;
        }
        if (!capacity.cores.hasQueuedThreads() && capacity.cores.tryAcquire()) {
            hasCore = true;
        } else if (mayStartOver) {
            throw new MustQueueException();
        } else {
            awaitCore();
        }
    }

    /** Every wait goes through here. It is refused if there is no place to wait in, or its time for waiting is up. */
    private void await(Wait wait) {
        long start = System.nanoTime();
        try {
            if (!wait.within(0) && !waitInAPlace(wait)) {
                throw Capacity.busy();
            }
        } catch (InterruptedException stopping) {
            Thread.currentThread().interrupt();
            throw Capacity.busy();
        }
        long waited = System.nanoTime() - start;
        waitNanosLeft -= waited;
        workDeadline += waited;
    }

    private boolean waitInAPlace(Wait wait) throws InterruptedException {
        if (!memory.tryPark() || !capacity.waitingPlaces.tryAcquire()) {
            // Callers that come back at once would otherwise keep the cores busy with refusals.
            Thread.sleep(MILLIS_BEFORE_REFUSAL);
            return false;
        }
        try {
            return wait.within(waitNanosLeft);
        } finally {
            capacity.waitingPlaces.release();
            memory.unpark();
        }
    }

    private static void sleep(long nanos) {
        try {
            NANOSECONDS.sleep(nanos);
        } catch (InterruptedException stopping) {
            Thread.currentThread().interrupt();
        }
    }

    private void startWork() {
        lastLookAtTheCaller = System.nanoTime();
        workDeadline = lastLookAtTheCaller + capacity.limits.searchTime().toNanos();
    }

    private void check() {
        nextCheck = spent + EFFORT_BETWEEN_CHECKS;
        long now = System.nanoTime();
        if (now - workDeadline > 0) {
            String limit = Units.of(capacity.limits.searchTime());
            throw ErrorCode.TIME_LIMIT.refusal("the search was stopped at the search-time limit of " + limit);
        }
        if (now - lastLookAtTheCaller > NANOS_BETWEEN_LOOKS) {
            lastLookAtTheCaller = now;
            if (isAbandoned()) {
                throw Capacity.busy();
            }
        }
        if (spent > mostEffortWithoutCore) {
            requireCore();
        }
    }

    /** A caller that has only closed its sending side looks as if it had gone, so it is served if nobody waits. */
    private boolean isAbandoned() {
        return capacity.cores.hasQueuedThreads() && !isAwaitedByOthers.getAsBoolean() && hasHungUp.getAsBoolean();
    }
}
