package io.wordladder.http.admission;

import java.util.Comparator;
import java.util.HashMap;
import java.util.Iterator;
import java.util.Map;
import java.util.SortedSet;
import java.util.TreeSet;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.BooleanSupplier;
import org.jspecify.annotations.Nullable;

/**
 * The one place where requests wait: for a core, for memory, or for another request's answer. A request comes here with
 * none of them in hand, and leaves with all that it needs. So requests cannot block each other in a circle.
 */
final class AdmissionQueue {
    /** What a request needs before it can run again. */
    record Need(boolean core, long bytes, @Nullable SharedAnswer answer) {}

    /**
     * A waiting request.
     *
     * @param arrival its place in the order. A request that has to wait twice keeps its place.
     */
    private record Waiter(long arrival, Need need, Reservation memory, CountDownLatch admitted) {}

    /** A waiting request is asked this often whether it gives up. */
    private static final long RECHECK_MILLIS = 200;

    private final int cores;
    private final int mostWaiting;
    private final AtomicLong arrivals = new AtomicLong();

    // These three are guarded by this object's lock.
    private final SortedSet<Waiter> waiters = new TreeSet<>(Comparator.comparingLong(Waiter::arrival));
    private final Map<Object, SharedAnswer> underWay = new HashMap<>();
    private int busyCores;

    AdmissionQueue(int cores, int mostWaiting) {
        this.cores = cores;
        this.mostWaiting = mostWaiting;
    }

    long nextArrival() {
        return arrivals.incrementAndGet();
    }

    /** Takes a core if one is free and nobody waits for it. */
    synchronized boolean tryTakeCore() {
        if (busyCores == cores || waiters.stream().anyMatch(waiter -> waiter.need.core)) {
            return false;
        }
        busyCores++;
        return true;
    }

    synchronized void returnCore() {
        busyCores--;
        admitWaiters();
    }

    /** Notes that an answer is being worked out. If its question has one under way already, returns that one instead. */
    synchronized SharedAnswer begin(SharedAnswer answer) {
        return underWay.computeIfAbsent(answer.question, question -> answer);
    }

    synchronized void end(SharedAnswer answer) {
        underWay.remove(answer.question);
        answer.ended = true;
        admitWaiters();
    }

    /**
     * Waits until the need is met, and puts its bytes into {@code memory}. Returns false if the queue is full, or if the
     * request gives up first.
     */
    boolean await(long arrival, Need need, Reservation memory, BooleanSupplier givesUp) {
        Waiter waiter = new Waiter(arrival, need, memory, new CountDownLatch(1));
        synchronized (this) {
            waiters.add(waiter);
            admitWaiters();
            if (waiters.size() > mostWaiting) {
                return leave(waiter);
            }
        }
        try {
            while (!waiter.admitted.await(RECHECK_MILLIS, TimeUnit.MILLISECONDS)) {
                if (givesUp.getAsBoolean()) {
                    return leave(waiter);
                }
            }
            return true;
        } catch (InterruptedException stopping) {
            Thread.currentThread().interrupt();
            return leave(waiter);
        }
    }

    /** Returns whether the waiter was admitted before it could leave. */
    private synchronized boolean leave(Waiter waiter) {
        boolean admitted = !waiters.remove(waiter);
        admitWaiters();
        return admitted;
    }

    /**
     * Admits every waiter whose need can be met. Cores go strictly to the oldest, so that a request that needs much memory
     * is not passed over for ever. Short work needs no core, and may go ahead of them.
     */
    synchronized void admitWaiters() {
        boolean olderNeedsCore = false;
        for (Iterator<Waiter> oldestFirst = waiters.iterator(); oldestFirst.hasNext(); ) {
            Waiter waiter = oldestFirst.next();
            Need need = waiter.need;
            boolean mayHaveCore = busyCores < cores && !olderNeedsCore;
            if ((need.answer == null || need.answer.ended)
                    && (!need.core || mayHaveCore)
                    && waiter.memory.tryHold(need.bytes)) {
                busyCores += need.core ? 1 : 0;
                oldestFirst.remove();
                waiter.admitted.countDown();
            } else {
                olderNeedsCore |= need.core;
            }
        }
    }

    /** Whether any request but this one waits for a core or for memory. */
    synchronized boolean othersWait(long arrival) {
        return waiters.stream().anyMatch(waiter -> waiter.arrival != arrival && waiter.need.answer == null);
    }

    synchronized boolean isAwaited(SharedAnswer answer) {
        return waiters.stream().anyMatch(waiter -> answer.equals(waiter.need.answer));
    }

    synchronized int waiting() {
        return waiters.size();
    }

    /** The requests that have a core or wait for one. */
    synchronized long longRequests() {
        return busyCores + waiters.stream().filter(waiter -> waiter.need.core).count();
    }
}
