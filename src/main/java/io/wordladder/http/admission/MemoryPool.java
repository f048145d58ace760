package io.wordladder.http.admission;

import java.util.concurrent.locks.Condition;
import java.util.concurrent.locks.Lock;
import java.util.concurrent.locks.ReentrantLock;

/** Bytes of heap that requests share. Large reservations must leave the last eighth to small ones. */
final class MemoryPool {

    private final long capacity;
    private final long smallReservation;
    private final Lock lock = new ReentrantLock();
    private final Condition released = lock.newCondition();
    private long used;

    MemoryPool(long capacity, long smallReservation) {
        this.capacity = capacity;
        this.smallReservation = smallReservation;
    }

    /** The most that one request could ever hold. */
    long largestReservation() {
        return capacity - capacity / 8;
    }

    /** Grows a reservation from {@code held} to {@code wanted} bytes, if there is room within the wait. */
    boolean grow(long held, long wanted, long waitNanos) {
        long ceiling = wanted <= smallReservation ? capacity : largestReservation();
        lock.lock();
        try {
            long left = waitNanos;
            while (used - held + wanted > ceiling) {
                if (left <= 0) {
                    return false;
                }
                left = released.awaitNanos(left);
            }
            used += wanted - held;
            return true;
        } catch (InterruptedException stopping) {
            Thread.currentThread().interrupt();
            return false;
        } finally {
            lock.unlock();
        }
    }

    void release(long held) {
        lock.lock();
        try {
            used -= held;
            released.signalAll();
        } finally {
            lock.unlock();
        }
    }

    double usedShare() {
        lock.lock();
        try {
            return (double) used / capacity;
        } finally {
            lock.unlock();
        }
    }
}
