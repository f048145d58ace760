package io.wordladder.web.admission;

/** What one request holds of the {@link MemoryPool}, and how much of that it uses. */
final class Reservation {
    /** Any request may use this much without asking, so most never touch the pool. It is part of its connection's share. */
    private static final long FREE = 16 * 1024;

    private final MemoryPool pool;
    private long used;
    private long held;
    private long parked;

    Reservation(MemoryPool pool) {
        this.pool = pool;
    }

    long used() {
        return used;
    }

    void use(long bytes) {
        used += bytes;
    }

    /** How much more must be held before so many more bytes can be used. Growing in steps keeps many small uses away from the pool. */
    long lackFor(long bytes) {
        long lack = used + bytes - held - FREE;
        return lack <= 0
                ? 0
                : MemoryPool.wholeKib(Math.min(Math.max(lack + FREE, held / 16), pool.mostForOne() - held));
    }

    /** Holds just enough for a piece of a body, and parks it, if there is room for both. */
    boolean tryHoldForUpload(long bytes) {
        long lack = used + bytes - held - FREE;
        return lack <= 0 || (tryHold(MemoryPool.wholeKib(lack + 1023)) && tryPark());
    }

    boolean tryHold(long more) {
        return hold(more, pool.tryTake(more, held));
    }

    boolean hold(long more, long waitNanos) throws InterruptedException {
        return hold(more, pool.take(more, held, waitNanos));
    }

    private boolean hold(long more, boolean taken) {
        held += taken ? more : 0;
        return taken;
    }

    /** Counts all that is held as parked, if there is room for that. */
    boolean tryPark() {
        boolean hasRoom = pool.tryPark(held - parked, parked);
        parked = hasRoom ? held : parked;
        return hasRoom;
    }

    void unpark() {
        if (parked > 0) {
            pool.unpark(parked);
            parked = 0;
        }
    }

    /** Gives back what is held but not used. */
    void trim() {
        unpark();
        long spare = MemoryPool.wholeKib(held - used);
        if (spare > 0) {
            pool.give(spare);
            held -= spare;
        }
    }

    void clear() {
        used = 0;
        trim();
    }
}
