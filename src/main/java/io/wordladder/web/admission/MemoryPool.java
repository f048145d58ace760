package io.wordladder.web.admission;

import java.util.concurrent.locks.Condition;
import java.util.concurrent.locks.Lock;
import java.util.concurrent.locks.ReentrantLock;

/** Bytes of heap that requests share. Large holdings must leave the last eighth to small ones. */
final class MemoryPool {

    private final long capacity;
    private final long smallHolding;
    private final Lock lock = new ReentrantLock();
    private final Condition released = lock.newCondition();
    private long used;

    MemoryPool(long capacity, long smallHolding) {
        this.capacity = capacity;
        this.smallHolding = smallHolding;
    }

    /** The most that one request could ever hold. */
    long largestHolding() {
        return capacity - capacity / 8;
    }

    /** Grows a holding from {@code held} to {@code wanted} bytes, if there is room within the wait. */
    boolean grow(long held, long wanted, long waitNanos) {
        long ceiling = wanted <= smallHolding ? capacity : largestHolding();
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
