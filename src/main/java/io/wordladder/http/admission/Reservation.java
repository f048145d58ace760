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

    boolean use(long bytes, long waitNanos) {
        // Growing by an eighth at a time keeps many small uses away from the shared pool.
        if (used + bytes > held + FREE && !holdAtLeast(Math.max(used + bytes, held + held / 8), waitNanos)) {
            return false;
        }
        used += bytes;
        return true;
    }

    void stopUsing(long bytes) {
        used -= bytes;
    }

    /** Takes bytes ahead of their use, though never more than the pool could give. */
    boolean holdAtLeast(long bytes, long waitNanos) {
        long wanted = Math.min(bytes, pool.largestReservation());
        if (wanted <= Math.max(held, FREE)) {
            return true;
        }
        if (!pool.grow(held, wanted, waitNanos)) {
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
