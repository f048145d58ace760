package io.wordladder.http.admission;

import java.util.concurrent.atomic.AtomicLong;
import java.util.function.LongSupplier;

/** Bytes of heap that requests share. Large reservations must leave the last eighth to small ones. */
final class MemoryPool {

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

    /** Grows a reservation from {@code held} to {@code wanted} bytes, if there is room now. */
    boolean tryGrow(long held, long wanted) {
        long more = wanted - held;
        long mostBefore = (wanted <= smallReservation ? capacity.getAsLong() : largestReservation()) - more;
        return used.getAndUpdate(before -> before <= mostBefore ? before + more : before) <= mostBefore;
    }

    void release(long held) {
        used.addAndGet(-held);
    }

    double usedShare() {
        return (double) used.get() / capacity.getAsLong();
    }
}
