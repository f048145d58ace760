package io.wordladder.http.admission;

/** What one request has taken from a pool, and how much of that it has used. */
final class Reservation implements AutoCloseable {
    /** Any request may use this much without asking, so most never touch the pool. */
    private static final long FREE = 32 * 1024;

    private final MemoryPool pool;
    private long held;
    private long used;

    Reservation(MemoryPool pool) {
        this.pool = pool;
    }

    boolean couldEverUse(long bytes) {
        return used + bytes <= pool.largestReservation();
    }

    long used() {
        return used;
    }

    boolean isEmpty() {
        return held == 0;
    }

    boolean tryUse(long bytes) {
        // Growing by an eighth at a time keeps many small uses away from the shared pool.
        if (used + bytes > held + FREE && !tryHold(Math.max(used + bytes, held + held / 8))) {
            return false;
        }
        used += bytes;
        return true;
    }

    void stopUsing(long bytes) {
        used -= bytes;
    }

    /** Takes bytes ahead of their use, though never more than the pool could give. */
    boolean tryHold(long bytes) {
        long wanted = Math.min(bytes, pool.largestReservation());
        if (wanted <= Math.max(held, FREE)) {
            return true;
        }
        if (!pool.tryGrow(held, wanted)) {
            return false;
        }
        held = wanted;
        return true;
    }

    @Override
    public void close() {
        pool.release(held);
        held = 0;
        used = 0;
    }
}
