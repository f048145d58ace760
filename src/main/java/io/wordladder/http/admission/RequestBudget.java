package io.wordladder.http.admission;

import io.wordladder.guard.Budget;
import io.wordladder.guard.ErrorCode;
import io.wordladder.guard.Postponed;
import io.wordladder.guard.Refusal;
import io.wordladder.http.HttpSettings;
import jakarta.servlet.http.HttpServletRequest;
import java.time.Duration;
import java.util.concurrent.TimeUnit;
import java.util.function.BooleanSupplier;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * One request's share of the {@link Capacity}, and its time limit. Where the request needs something that is not free,
 * this throws {@link Postponed}, and {@link #awaitTurn} then waits for it. Closing gives everything back.
 */
public final class RequestBudget implements Budget, AutoCloseable {
    /** The request attribute under which a controller finds it. */
    static final String ATTRIBUTE = "budget";

    /** Work is long past this effort, a few milliseconds. It is a count, so that a pause of the JVM does not add to it. */
    static final long LONG_WORK = 500_000;

    /** Reading and indexing a body larger than this is long work, so none of it is begun without a core. */
    private static final long LARGE_BODY = 128 * 1024;

    private static final long EFFORT_BETWEEN_CHECKS = 10_000;
    private static final long NANOS_BETWEEN_LOOKS_AT_THE_CALLER = TimeUnit.MILLISECONDS.toNanos(200);

    /** What a budget needs to know of the request's caller. */
    record Caller(BooleanSupplier hasHungUp, Supplier<String> adviceOnLessWork) {}

    private final AdmissionQueue queue;
    private final Duration searchTime;
    private final Caller caller;
    private final Reservation upload;
    private final Reservation work;
    private boolean largeBody;

    // These are about the current run of the request.
    private long spent;
    private long nextCheck;
    private long startedAt;
    private long lastLookAtTheCaller;
    private boolean hasCore;

    // These last from one run to the next.
    private long arrival;
    private long waitedNanos;
    private AdmissionQueue.Need need = new AdmissionQueue.Need(false, 0, null);
    private @Nullable SharedAnswer ownAnswer;
    private @Nullable SharedAnswer awaited;

    RequestBudget(Capacity capacity, Duration searchTime, Caller caller) {
        this.searchTime = searchTime;
        this.caller = caller;
        queue = capacity.queue;
        upload = new Reservation(capacity.uploads);
        work = new Reservation(capacity.work);
    }

    public static RequestBudget of(HttpServletRequest request) {
        return (RequestBudget) request.getAttribute(ATTRIBUTE);
    }

    @Override
    public void spend(long effort) {
        spent += effort;
        if (spent >= nextCheck) {
            check();
        }
    }

    @Override
    public void expect(long effort) {
        if (spent + effort > LONG_WORK) {
            takeCore();
        }
    }

    @Override
    public void reserve(long bytes) {
        if (!work.couldEverUse(bytes)) {
            throw neverFits();
        }
        if (!work.tryUse(bytes)) {
            // Asking for twice as much keeps the number of runs small.
            throw postponeFor(hasCore, 2 * (work.used() + bytes), null);
        }
    }

    @Override
    public void release(long bytes) {
        work.stopUsing(bytes);
    }

    @Override
    @SuppressWarnings("unchecked") // Equal questions have answers of one type.
    public <T> T share(Object question, Supplier<T> job) {
        Supplier<Object> outcome = awaited != null && awaited.question.equals(question) ? awaited.outcome() : null;
        if (outcome != null) {
            return (T) outcome.get();
        }
        T result = claim(question).workOut(job);
        endOwnAnswer();
        return result;
    }

    /** Makes this the request that works out a question's answer. It stays so while it is postponed. */
    private SharedAnswer claim(Object question) {
        if (ownAnswer != null && ownAnswer.question.equals(question)) {
            return ownAnswer;
        }
        endOwnAnswer();
        SharedAnswer own = new SharedAnswer(question);
        SharedAnswer first = queue.begin(own);
        if (!first.equals(own)) {
            awaited = first;
            throw postponeFor(false, 0, first);
        }
        ownAnswer = own;
        return own;
    }

    /** Refuses an announced body that could never be held. Nothing is taken until its bytes arrive. */
    void expectUpload(long bytes) {
        if (!upload.couldEverUse(bytes)) {
            largeBody = true;
            throw neverFits();
        }
    }

    /** An upload cannot be begun again, so it is refused and not postponed. */
    void reserveUpload(long bytes) {
        expectUpload(bytes);
        if (!upload.tryUse(bytes)) {
            throw busy();
        }
        largeBody = upload.used() > LARGE_BODY;
    }

    /**
     * Drops a refused upload, and waits a second in the queue. The rest of the body has to be read and thrown away, so
     * callers that sent it again at once could keep the cores busy with that alone.
     */
    void pauseBeforeRefusingUpload() {
        upload.close();
        long end = System.nanoTime() + TimeUnit.SECONDS.toNanos(1);
        AdmissionQueue.Need neverMet = new AdmissionQueue.Need(false, 0, new SharedAnswer(this));
        queue.await(queue.nextArrival(), neverMet, work, () -> System.nanoTime() - end > 0);
    }

    /** Starts a run of the request, with its whole search time. */
    void startRun() {
        startedAt = System.nanoTime();
        lastLookAtTheCaller = startedAt;
        spent = 0;
        nextCheck = 0;
        if (largeBody) {
            takeCore();
        }
    }

    /**
     * Gives back the core and the working memory of a postponed request, and waits until it can run again. The waits for
     * cores and memory may take the search time in all. A wait for another request's answer ends with that request.
     */
    void awaitTurn() {
        returnCore();
        returnMemory();
        long start = System.nanoTime();
        boolean timed = need.answer() == null;
        BooleanSupplier givesUp =
                () -> (timed && waitedNanos + System.nanoTime() - start > searchTime.toNanos()) || isAbandoned();
        if (!queue.await(arrival(), need, work, givesUp)) {
            throw busy();
        }
        hasCore = need.core();
        waitedNanos += timed ? System.nanoTime() - start : 0;
    }

    /** The work is done, and a slow reader of the reply must keep nobody waiting. */
    void startReply() {
        endOwnAnswer();
        returnCore();
        upload.close();
    }

    @Override
    public void close() {
        startReply();
        returnMemory();
    }

    private void check() {
        nextCheck = spent + EFFORT_BETWEEN_CHECKS;
        long now = System.nanoTime();
        if (now - startedAt > searchTime.toNanos()) {
            throw ErrorCode.TIME_LIMIT.refusal(
                    "the search was stopped at the search-time limit of " + HttpSettings.shown(searchTime) + "; "
                            + caller.adviceOnLessWork().get());
        }
        if (spent > LONG_WORK) {
            takeCore();
        }
        if (now - lastLookAtTheCaller > NANOS_BETWEEN_LOOKS_AT_THE_CALLER) {
            lastLookAtTheCaller = now;
            if (isAbandoned()) {
                throw busy();
            }
        }
    }

    private void takeCore() {
        if (!hasCore) {
            arrival();
            hasCore = queue.tryTakeCore();
            if (!hasCore) {
                throw postponeFor(true, work.used(), null);
            }
        }
    }

    /** A caller that has only closed its sending side looks like one that has gone, so it is served if nobody waits. */
    private boolean isAbandoned() {
        return caller.hasHungUp().getAsBoolean()
                && queue.othersWait(arrival)
                && (ownAnswer == null || !queue.isAwaited(ownAnswer));
    }

    /** The request's place in the queue's order. It gets one when it first needs it. */
    private long arrival() {
        arrival = arrival == 0 ? queue.nextArrival() : arrival;
        return arrival;
    }

    private Postponed postponeFor(boolean core, long bytes, @Nullable SharedAnswer answer) {
        need = new AdmissionQueue.Need(core, bytes, answer);
        return new Postponed();
    }

    private void endOwnAnswer() {
        if (ownAnswer != null) {
            queue.end(ownAnswer);
            ownAnswer = null;
        }
    }

    private void returnCore() {
        if (hasCore) {
            hasCore = false;
            queue.returnCore();
        }
    }

    private void returnMemory() {
        boolean heldAny = !work.isEmpty();
        work.close();
        if (heldAny) {
            queue.admitWaiters();
        }
    }

    private Refusal neverFits() {
        ErrorCode code = largeBody ? ErrorCode.BODY_TOO_LARGE : ErrorCode.REPLY_TOO_LARGE;
        return code.refusal("this request could never fit the service's heap of " + Capacity.MAX_HEAP / Capacity.MIB
                + " MiB; " + (largeBody ? "ask with a shorter list" : "ask for less at a time")
                + ", or give the service more memory");
    }

    private static Refusal busy() {
        return ErrorCode.BUSY.refusal("the service is busy with large requests; try again after Retry-After seconds");
    }
}
