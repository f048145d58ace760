package io.wordladder.web.admission;

import java.util.concurrent.Semaphore;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicLong;

/**
 * The heap that requests share, as a semaphore of KiB.
 *
 * <p>Memory is called parked while its holder waits, for the rest of its body or for its turn. At most a quarter of the pool may be
 * parked, and large requests leave an eighth to small ones. So the other five eighths always come free, and requests that wait
 * cannot block each other.
 */
final class MemoryPool {
    private static final long LEAST_SIZE = 16 * Capacity.MIB;

    private final Semaphore free;
    private final AtomicLong size;
    private final AtomicLong parked = new AtomicLong();

    MemoryPool(long bytes) {
        size = new AtomicLong(wholeKib(Math.max(LEAST_SIZE, bytes)));
        free = new Semaphore(kib(size.get()), /* fair= */ true);
    }

    /** The most that one request could ever hold. */
    long mostForOne() {
        return size.get() / 8 * 7;
    }

    /** The most that a request may wait for. */
    long mostToWaitFor() {
        return size.get() / 8 * 5;
    }

    /** The largest body that could ever be received. */
    long mostToPark() {
        return mostForOne() / 4;
    }

    /** Takes bytes if they are free now, even if others wait. {@code held} is what the request has already. */
    boolean tryTake(long bytes, long held) {
        int margin = margin(bytes + held);
        return returnMargin(free.tryAcquire(kib(bytes) + margin), margin);
    }

    /** Takes bytes in the order of arrival. */
    boolean take(long bytes, long held, long waitNanos) throws InterruptedException {
        int margin = margin(bytes + held);
        return returnMargin(free.tryAcquire(kib(bytes) + margin, waitNanos, TimeUnit.NANOSECONDS), margin);
    }

    /** A large request asks for the small ones' eighth too, and gives that back at once. */
    private int margin(long total) {
        return total > Math.min(8 * Capacity.MIB, size.get() / 16) ? (int) (size.get() / 8 / 1024) : 0;
    }

    private boolean returnMargin(boolean taken, int margin) {
        free.release(taken ? margin : 0);
        return taken;
    }

    void give(long bytes) {
        free.release(kib(bytes));
    }

    /** Counts bytes as parked if there is room. Here too, the last eighth is for requests that hold little. */
    boolean tryPark(long bytes, long parkedAlready) {
        long mostBefore = (bytes + parkedAlready > RequestBudget.LARGE_BODY ? mostToPark() : size.get() / 4) - bytes;
        return bytes == 0
                || parked.getAndUpdate(before -> before <= mostBefore ? before + bytes : before) <= mostBefore;
    }

    void unpark(long bytes) {
        parked.addAndGet(-bytes);
    }

    /** Makes the pool smaller, though never less than its least size. */
    boolean tryShrink(long bytes) {
        long less = Math.max(0, Math.min(wholeKib(bytes), size.get() - LEAST_SIZE));
        boolean taken = free.tryAcquire(kib(less));
        size.addAndGet(taken ? -less : 0);
        return taken;
    }

    double usedShare() {
        return 1 - 1024.0 * free.availablePermits() / size.get();
    }

    double parkedShare() {
        return 4.0 * parked.get() / size.get();
    }

    /** Rounds down, so that what is taken and what is given back add up. */
    static long wholeKib(long bytes) {
        return bytes / 1024 * 1024;
    }

    private static int kib(long bytes) {
        return Math.toIntExact(bytes / 1024);
    }
}
