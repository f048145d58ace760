package io.wordladder.web.admission;

import io.wordladder.engine.model.Budget;
import io.wordladder.text.Units;
import io.wordladder.web.errors.ErrorCode;
import io.wordladder.web.errors.Refusal;
import java.util.Objects;
import java.util.concurrent.Semaphore;
import java.util.concurrent.TimeUnit;
import java.util.function.BooleanSupplier;

/**
 * One request's share of the {@link Capacity}. Its work may take the search time, and all its waits together may take the search
 * time once more. Closing gives everything back.
 */
public final class RequestBudget implements Budget, AutoCloseable {
    /** A request whose body is larger than this is heavy: it needs a core before the body is parsed. */
    static final long LARGE_BODY = 128 * 1024;

    /** Parsing, indexing and searching a list seldom take more heap than this for each byte of its body. */
    private static final int WORK_PER_BODY_BYTE = 16;

    /** This is about 20 ms of searching. */
    private static final long SLOW_EFFORT = 3_000_000;

    private static final long MILLIS_BEFORE_REFUSAL = 100;
    private static final long EFFORT_BETWEEN_CHECKS = 10_000;
    private static final long NANOS_PER_TURN = TimeUnit.MILLISECONDS.toNanos(5);
    private static final long NANOS_BETWEEN_LOOKS_AT_THE_CALLER = TimeUnit.MILLISECONDS.toNanos(200);
    private static final ThreadLocal<RequestBudget> CURRENT = new ThreadLocal<>();

    /** Waits for something for at most so long, and returns whether it came. */
    interface Wait {
        boolean within(long nanos) throws InterruptedException;
    }

    private final Capacity capacity;
    private final BooleanSupplier hasHungUp;
    private final Reservation memory;
    private BooleanSupplier isAwaitedByOthers = () -> false;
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
        memory = new Reservation(capacity.memory);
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
            await(nanos -> capacity.cores.tryAcquire(1, nanos, TimeUnit.NANOSECONDS));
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

    /** Asks for heap for a part of the reply. If that could never fit, it is the reply that is too large, whatever the body was. */
    public void reserveForReply(long bytes) {
        reserve(bytes, ErrorCode.REPLY_TOO_LARGE);
    }

    private void reserve(long bytes, ErrorCode ifItNeverFits) {
        long lack = memory.lackFor(bytes);
        if (memory.used() + bytes > capacity.memory.mostForOne()) {
            throw neverFits(ifItNeverFits);
        }
        if (lack > 0 && !memory.tryHold(lack)) {
            awaitMemory(lack);
        }
        memory.use(bytes);
    }

    @Override
    public void release(long bytes) {
        memory.use(-bytes);
    }

    @Override
    public int maxCountDigits() {
        return capacity.limits.countDigits();
    }

    /** Refuses a body of this size if it could never be held. */
    void checkUploadFits(long bytes) {
        if (bytes > capacity.memory.mostToPark()) {
            throw neverFits(ErrorCode.BODY_TOO_LARGE);
        }
    }

    /**
     * Asks for heap for a piece of the body. If there is none, the refusal comes a second later: the rest of the body has to be read
     * and thrown away, so callers that sent it again at once could keep the cores busy with that alone.
     */
    void reserveUpload(long bytes, Runnable dropBody) {
        checkUploadFits(memory.used() + bytes);
        if (!memory.tryHoldForUpload(bytes)) {
            dropBody.run();
            memory.clear();
            waitNanosLeft = TimeUnit.SECONDS.toNanos(1);
            await(nanos -> new Semaphore(0).tryAcquire(nanos, TimeUnit.NANOSECONDS));
        }
        memory.use(bytes);
    }

    /** A large body now waits for a core, and for the heap that its work is likely to need. */
    void uploadHasEnded(long bodyBytes) {
        startWork();
        hasLargeBody = bodyBytes > LARGE_BODY;
        if (hasLargeBody) {
            awaitCore();
            awaitMemory(MemoryPool.wholeKib(Math.min(WORK_PER_BODY_BYTE * bodyBytes, capacity.memory.mostToWaitFor())));
        }
        memory.unpark();
    }

    /** Waits for another request's answer. That request may need this one's core. */
    void awaitAnswer(Wait answer) {
        returnCore();
        memory.trim();
        await(nanos -> {
            // A waiter whose caller has gone must not keep the other request working, so it looks up from time to time.
            for (long left = nanos; !answer.within(Math.min(left, NANOS_BETWEEN_LOOKS_AT_THE_CALLER)); ) {
                left -= NANOS_BETWEEN_LOOKS_AT_THE_CALLER;
                if (left <= 0 || isAbandoned()) {
                    return false;
                }
            }
            return true;
        });
    }

    /** Says how to tell whether other requests want this one's answer. It then goes on even if its own caller has gone. */
    void workFor(BooleanSupplier othersAwaitIt) {
        isAwaitedByOthers = othersAwaitIt;
    }

    /** The work is done, and a slow reader of the reply must keep nobody waiting. */
    void startReply() {
        returnCore();
        memory.trim();
    }

    /** Makes sure that a reply which lies in a buffer is paid for, also if it came from the cache. */
    void coverBufferedReply(long bytes) {
        long lack = memory.lackFor(bytes - memory.used());
        if (lack > 0 && !memory.tryHold(lack)) {
            throw Capacity.busy();
        }
        memory.use(Math.max(0, bytes - memory.used()));
    }

    @Override
    public void close() {
        returnCore();
        memory.clear();
        CURRENT.remove();
    }

    private void awaitMemory(long bytes) {
        if (bytes > capacity.memory.mostToWaitFor()) {
            throw Capacity.busy();
        }
        await(nanos -> memory.hold(bytes, nanos));
    }

    /** Every wait goes through here. It is refused if there is no place to wait in, or if the request's time for waiting runs out. */
    private void await(Wait wait) {
        endTurn();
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

    private void startWork() {
        turnStart = System.nanoTime();
        lastLookAtTheCaller = turnStart;
        workDeadline = turnStart + capacity.limits.searchTime().toNanos();
    }

    private void check() {
        nextCheck = spent + EFFORT_BETWEEN_CHECKS;
        long now = System.nanoTime();
        if (now - workDeadline > 0) {
            throw ErrorCode.TIME_LIMIT.refusal(
                    "the search was stopped at the search-time limit of " + Units.of(capacity.limits.searchTime()));
        }

        if (now - lastLookAtTheCaller > NANOS_BETWEEN_LOOKS_AT_THE_CALLER) {
            lastLookAtTheCaller = now;
            if (isAbandoned()) {
                throw Capacity.busy();
            }
        }
        if (spent > mostEffortWithoutCore) {
            awaitCore();
        }
        if (!hasCore && now - turnStart > NANOS_PER_TURN) {
            awaitNextTurn();
        }
    }

    /** A caller that has only closed its sending side looks like one that has gone, so it is served if nobody waits for a core. */
    private boolean isAbandoned() {
        return capacity.cores.hasQueuedThreads() && !isAwaitedByOthers.getAsBoolean() && hasHungUp.getAsBoolean();
    }

    /**
     * Light work that has run for a while goes on in turns with other such work, so that a crowd of it leaves threads free for new
     * requests. Thread.yield would not do, since a carrier thread may then go on with the same few requests for seconds.
     */
    private void awaitNextTurn() {
        endTurn();
        capacity.turns.acquireUninterruptibly();
        hasTurn = true;
        turnStart = System.nanoTime();
    }

    private void endTurn() {
        if (hasTurn) {
            hasTurn = false;
            capacity.turns.release();
        }
    }

    private void returnCore() {
        endTurn();
        if (hasCore) {
            hasCore = false;
            capacity.cores.release();
        }
    }

    private static Refusal neverFits(ErrorCode code) {
        return code.refusal("this request could never fit the service's heap of " + Capacity.MAX_HEAP / Capacity.MIB
                + " MiB; " + (code == ErrorCode.BODY_TOO_LARGE ? "ask with a shorter list" : "ask for less at a time")
                + ", or give the service more memory");
    }
}
