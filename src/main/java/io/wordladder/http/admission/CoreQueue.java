package io.wordladder.http.admission;

import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.Condition;
import java.util.concurrent.locks.ReentrantLock;

/**
 * Gives the cores to long work, oldest first. Work keeps its core until it ends, so no work that has begun is wasted.
 * Work that could not end in time behind those before it is turned away as soon as that shows.
 */
final class CoreQueue {
    /** A request's place in the queue. */
    static final class Place {
        private long runningSince;
    }

    /** Waiting work looks again this often, since the work ahead of it may prove longer than was thought. */
    private static final long RECHECK_NANOS = TimeUnit.MILLISECONDS.toNanos(100);

    private final int cores;
    private final int mostPlaces;
    private final ReentrantLock lock = new ReentrantLock();
    private final Condition moved = lock.newCondition();

    /** Oldest first. The first ones have the cores. */
    private final List<Place> places = new ArrayList<>();

    /** A moving average of how long work has held its core, since the queue was last empty. */
    private long usualNanos;

    CoreQueue(int cores, int mostPlaces) {
        this.cores = cores;
        this.mostPlaces = mostPlaces;
    }

    /** Waits for a core, unless the work is unlikely to end by the deadline. The place must be left in either case. */
    boolean awaitCore(Place place, long deadline) throws InterruptedException {
        lock.lock();
        try {
            place.runningSince = System.nanoTime();
            places.add(place);
            for (int ahead = places.size() - 1; ahead >= cores; ahead = places.indexOf(place)) {
                if (ahead >= mostPlaces || expectedEnd(ahead) - deadline > 0) {
                    places.remove(place);
                    return false;
                }
                long unused = moved.awaitNanos(RECHECK_NANOS);
            }
            return true;
        } finally {
            lock.unlock();
        }
    }

    void leave(Place place) {
        lock.lock();
        try {
            int index = places.indexOf(place);
            places.remove(place);
            if (index >= 0 && index < cores) {
                long now = System.nanoTime();
                long took = now - place.runningSince;
                usualNanos = places.isEmpty() ? 0 : usualNanos == 0 ? took : (3 * usualNanos + took) / 4;
                if (places.size() >= cores) {
                    places.get(cores - 1).runningSince = now;
                    moved.signalAll();
                }
            }
        } finally {
            lock.unlock();
        }
    }

    int size() {
        lock.lock();
        try {
            return places.size();
        } finally {
            lock.unlock();
        }
    }

    /** The work ahead goes in rounds, one piece for each core. A round is at least as long as this one has been. */
    private long expectedEnd(int ahead) {
        long roundStart = places.get(cores - 1).runningSince;
        return roundStart + (ahead + 1) * Math.max(usualNanos, System.nanoTime() - roundStart) / cores;
    }
}
