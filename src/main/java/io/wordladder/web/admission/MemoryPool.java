package io.wordladder.web.admission;

import static java.util.concurrent.TimeUnit.NANOSECONDS;

import java.util.concurrent.Semaphore;
import java.util.concurrent.atomic.AtomicInteger;

/**
 * The heap that requests share, as a semaphore with a permit for each block of 16 KiB. A request takes only whole
 * blocks, and the rest is part of its connection's share. So most requests never touch the pool.
 *
 * <p>Memory is called parked while its holder waits, for the rest of its body or for a core. At most a quarter of the
 * pool may be parked, and large requests leave an eighth to small ones. So the other five eighths always come free, and
 * requests that wait cannot block each other.
 */
final class MemoryPool {

    private static final long BLOCK = 16 * 1024;
    private static final int LEAST_SIZE = blocks(16 * Capacity.MIB);
    private static final int LARGEST_SMALL_REQUEST = blocks(8 * Capacity.MIB);

    private final Semaphore free;
    private final AtomicInteger size;
    private final AtomicInteger parked = new AtomicInteger();

    MemoryPool(long bytes) {
        size = new AtomicInteger(Math.max(LEAST_SIZE, blocks(bytes)));
        free = new Semaphore(size.get(), /* fair= */ true);
    }

    /** The most bytes that one request could ever hold. */
    long mostForOne() {
        return BLOCK * size.get() / 8 * 7;
    }

    /** The most bytes that a request may wait for. */
    long mostToWaitFor() {
        return BLOCK * size.get() / 8 * 5;
    }

    /** The largest body that could ever be received. */
    long mostToPark() {
        return mostForOne() / 4;
    }

    /** Makes the pool smaller, though never less than its least size. */
    boolean tryShrink(long bytes) {
        int less = Math.max(0, Math.min(blocks(bytes), size.get() - LEAST_SIZE));
        boolean taken = free.tryAcquire(less);
        if (taken) {
            size.addAndGet(-less);
        }
        return taken;
    }

    double usedShare() {
        return 1 - (double) free.availablePermits() / size.get();
    }

    double parkedShare() {
        return 4.0 * parked.get() / size.get();
    }

    /** Rounds down, so that a request which holds less than a block takes none. */
    private static int blocks(long bytes) {
        return Math.toIntExact(bytes / BLOCK);
    }

    /** The blocks that one request holds. */
    final class Reservation {

        private int held;
        private int ownParked;

        /** Holds at least so many bytes in all, if those that it lacks are free now. It goes ahead of waiters. */
        boolean tryHold(long bytes) {
            int lack = blocks(bytes) - held;
            if (lack <= 0) {
                return true;
            }
            int margin = margin(bytes);
            boolean taken = free.tryAcquire(lack + margin);
            if (taken) {
                keep(lack, margin);
            }
            return taken;
        }

        /** The same, but it waits for them in the order of arrival. */
        boolean hold(long bytes, long nanos) throws InterruptedException {
            int lack = blocks(bytes) - held;
            if (lack <= 0) {
                return true;
            }
            int margin = margin(bytes);
            boolean taken = free.tryAcquire(lack + margin, nanos, NANOSECONDS);
            if (taken) {
                keep(lack, margin);
            }
            return taken;
        }

        /** A large request asks for the small ones' eighth too, and gives that back at once. So it never takes it. */
        private int margin(long bytes) {
            boolean isLarge = blocks(bytes) > Math.min(LARGEST_SMALL_REQUEST, size.get() / 16);
            return isLarge ? size.get() / 8 : 0;
        }

        private void keep(int blocks, int margin) {
            held += blocks;
            free.release(margin);
        }

        /** Counts all that is held as parked, if there is room. Here too, the last eighth is for small requests. */
        boolean tryPark() {
            int more = held - ownParked;
            if (more == 0) {
                return true;
            }
            boolean isLarge = held > blocks(RequestBudget.LARGE_BODY);
            int most = isLarge ? blocks(mostToPark()) : size.get() / 4;
            int before = parked.getAndUpdate(all -> all + more <= most ? all + more : all);
            if (before + more > most) {
                return false;
            }
            ownParked = held;
            return true;
        }

        void unpark() {
            if (ownParked > 0) {
                parked.addAndGet(-ownParked);
                ownParked = 0;
            }
        }

        /** Gives back all but so many bytes. */
        void trimTo(long bytes) {
            if (held > blocks(bytes)) {
                unpark();
                free.release(held - blocks(bytes));
                held = blocks(bytes);
            }
        }
    }
}
