package io.wordladder.engine;

import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;

/** The arrays as large as the graph that a search writes in. Closing cleans them for the next search. */
final class Workspace implements AutoCloseable {

    final Marks marks;
    final OpenedGroups opened;
    final IntList neighbors = new IntList();

    private final Pool pool;
    private int rungsReserved;

    private Workspace(Pool pool) {
        this.pool = pool;
        marks = new Marks(pool.wordNumbers);
        opened = new OpenedGroups(pool.groupPlaces);
    }

    /** Searches that share a workspace, as a batch's do, hold their results one after another. */
    void reserveRungs(int count, Budget budget) {
        if (count > rungsReserved) {
            budget.reserve((long) Rung.BYTES * (count - rungsReserved));
            rungsReserved = count;
        }
    }

    @Override
    public void close() {
        marks.clear();
        opened.clear();
        neighbors.clear();
        if (pool.idle.size() < Pool.MOST_IDLE) {
            pool.idle.add(this);
        }
    }

    /** The workspaces of one graph. A thread-local one would be made anew for every virtual thread. */
    static final class Pool {

        static final int MOST_IDLE = Math.min(16, 2 * Runtime.getRuntime().availableProcessors());

        private final Queue<Workspace> idle = new ConcurrentLinkedQueue<>();
        private final int wordNumbers;
        private final int groupPlaces;

        Pool(int wordNumbers, int groupPlaces) {
            this.wordNumbers = wordNumbers;
            this.groupPlaces = groupPlaces;
        }

        Workspace borrow(Budget budget) {
            Workspace workspace = idle.poll();
            if (workspace != null) {
                return workspace;
            }
            budget.reserve(bytesEach());
            return new Workspace(this);
        }

        /** A mark and a place in two growing lists for each word, and a bit for each group. */
        long bytesEach() {
            return 16L * wordNumbers + groupPlaces / 4;
        }
    }
}
