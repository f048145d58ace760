package io.wordladder.web.admission;

import static java.util.concurrent.TimeUnit.MILLISECONDS;
import static java.util.concurrent.TimeUnit.NANOSECONDS;
import static java.util.concurrent.TimeUnit.SECONDS;

import io.wordladder.engine.model.Budget;
import io.wordladder.text.Units;
import io.wordladder.web.errors.ErrorCode;
import java.util.Objects;
import java.util.function.BooleanSupplier;

/**
 * One request's share of the {@link Capacity}. Its work may take the search time, and all its waits together may take the
 * search time once more. Closing gives everything back.
 */
public final class RequestBudget implements Budget, AutoCloseable {

    /** A request whose body is larger than this is heavy: it needs a core before the body is parsed. */
    static final long LARGE_BODY = 128 * 1024;

    /** Parsing, indexing and searching a list seldom take more heap than this for each byte of its body. */
    private static final int WORK_PER_BODY_BYTE = 16;

    /** This is about 20 ms of searching. */
    private static final long SLOW_EFFORT = 3_000_000;

    private static final long EFFORT_BETWEEN_CHECKS = 10_000;
    private static final long MILLIS_BEFORE_REFUSAL = 100;
    private static final long NANOS_PER_TURN = MILLISECONDS.toNanos(5);
    private static final long NANOS_BETWEEN_LOOKS = MILLISECONDS.toNanos(200);
    private static final ThreadLocal<RequestBudget> CURRENT = new ThreadLocal<>();

    /** Waits for something for at most so long, and returns whether it came. */
    interface Wait {
        boolean within(long nanos) throws InterruptedException;
    }

    final Capacity capacity;
    /** While this holds, the work goes on even if its own caller has gone. */
    BooleanSupplier isAwaitedByOthers = () -> false;

    long replyWords;

    private final BooleanSupplier hasHungUp;
    private final MemoryPool.Reservation memory;
    private long usedBytes;
    private boolean hasLargeBody;
    private boolean hasCore;
    private boolean hasTurn;
    private long waitNanosLeft;
    private long workDeadline;
    private long turnStart;
    private long lastLookAtTheCaller;
    private long spent;
    private long nextCheck;
    private long mostEffortWithoutCore = Long.MAX_VALUE;

    /** Starts the budget of this thread's request. */
    public RequestBudget(Capacity capacity, BooleanSupplier hasHungUp) {
        this.capacity = capacity;
        this.hasHungUp = hasHungUp;
        memory = capacity.memory.new Reservation();
        waitNanosLeft = capacity.limits.searchTime().toNanos();
        startWork();
        CURRENT.set(this);
    }

    /** The budget of this thread's request. */
    public static RequestBudget current() {
        return Objects.requireNonNull(CURRENT.get());
    }

    /** Heavy work calls this first. It gets a core in the order of arrival, and keeps it until it replies or waits for another's answer. */
    public void awaitCore() {
        if (!hasCore) {
            await(nanos -> capacity.cores.tryAcquire(nanos, NANOSECONDS));
            hasCore = true;
            check();
        }
    }

    /** For work whose cost cannot be told beforehand. It starts at once, and waits for a core only if it turns out to be slow. */
    public void awaitCoreIfSlow() {
        mostEffortWithoutCore = spent + SLOW_EFFORT;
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

    /** Asks for heap for a piece of the body. There is no waiting for it, since the pieces of many bodies could fill the pool. */
    boolean tryReserveUpload(long bytes) {
        usedBytes += bytes;
        return memory.tryHold(usedBytes) && memory.tryPark();
    }

    /** The rest of a refused body has to be read and thrown away. So the refusal takes a second, to slow callers that send it again. */
    void refuseUpload() {
        usedBytes = 0;
        memory.trimTo(0);
        await(nanos -> {
            NANOSECONDS.sleep(Math.min(nanos, SECONDS.toNanos(1)));
            return false;
        });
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

    /** Waits for another request's answer. That request may need this one's core, and must not go on for a caller that has gone. */
    void awaitAnswer(Wait answer) {
        pause();
        await(nanos -> {
            for (long left = nanos; !answer.within(Math.min(left, NANOS_BETWEEN_LOOKS)); ) {
                left -= NANOS_BETWEEN_LOOKS;
                if (left <= 0 || isAbandoned()) {
                    return false;
                }
            }
            return true;
        });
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
        endTurn();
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
        CURRENT.remove();
    }

    /** Waits in one of the waiting places. It is refused if there is none. */
    private void await(Wait wait) {
        countAsWaiting(nanos -> wait.within(0) || waitInAPlace(wait));
    }

    /** Every wait goes through here. It is refused if the request's time for waiting runs out. */
    private void countAsWaiting(Wait wait) {
        endTurn();
        long start = System.nanoTime();
        try {
            if (!wait.within(waitNanosLeft)) {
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

    private void startWork() {
        turnStart = System.nanoTime();
        lastLookAtTheCaller = turnStart;
        workDeadline = turnStart + capacity.limits.searchTime().toNanos();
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
            awaitCore();
        }
        if (!hasCore && now - turnStart > NANOS_PER_TURN) {
            // Light work that has run for a while takes turns, so that a crowd of it leaves threads for new requests.
            // Thread.yield would not do, since a carrier thread may then go on with the same few requests for seconds.
            countAsWaiting(nanos -> capacity.turns.tryAcquire(nanos, NANOSECONDS));
            hasTurn = true;
            turnStart = System.nanoTime();
        }
    }

    /** A caller that has only closed its sending side looks like one that has gone, so it is served if nobody waits for a core. */
    private boolean isAbandoned() {
        return capacity.cores.hasQueuedThreads() && !isAwaitedByOthers.getAsBoolean() && hasHungUp.getAsBoolean();
    }

    private void endTurn() {
        if (hasTurn) {
            hasTurn = false;
            capacity.turns.release();
        }
    }
}
