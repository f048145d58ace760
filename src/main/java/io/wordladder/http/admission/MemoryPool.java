package io.wordladder.http.admission;

import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicLong;
import java.util.concurrent.locks.LockSupport;
import java.util.function.LongSupplier;

/** Bytes of heap that requests share. Large reservations must leave the last eighth to small ones. */
final class MemoryPool {
    private static final long RETRY_NANOS = TimeUnit.MILLISECONDS.toNanos(5);

    private final LongSupplier capacity;
    private final long smallReservation;
    private final AtomicLong used = new AtomicLong();

    MemoryPool(LongSupplier capacity, long smallReservation) {
        this.capacity = capacity;
        this.smallReservation = smallReservation;
    }

    /** The most that one request could ever hold. */
    long largestReservation() {
        return capacity.getAsLong() / 8 * 7;
    }

    /** Grows a reservation from {@code held} to {@code wanted} bytes, if there is room within the wait. */
    boolean grow(long held, long wanted, long waitNanos) {
        long more = wanted - held;
        long mostBefore = (wanted <= smallReservation ? capacity.getAsLong() : largestReservation()) - more;
        long start = System.nanoTime();
        while (used.getAndUpdate(before -> before <= mostBefore ? before + more : before) > mostBefore) {
            if (System.nanoTime() - start >= waitNanos) {
                return false;
            }
            LockSupport.parkNanos(RETRY_NANOS);
        }
        return true;
    }

    void release(long held) {
        used.addAndGet(-held);
    }

    double usedShare() {
        return (double) used.get() / capacity.getAsLong();
    }
}
