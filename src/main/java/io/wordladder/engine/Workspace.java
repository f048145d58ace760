package io.wordladder.engine;

import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;

/** The arrays as large as the graph that a search writes in. Closing cleans them for the next search. */
final class Workspace implements AutoCloseable {

    final Marks fromBegin;
    final Marks fromTarget;
    final OpenedGroups opened;
    final IntList neighbors = new IntList();

    private final Pool pool;

    private Workspace(Pool pool) {
        this.pool = pool;
        fromBegin = new Marks(pool.wordNumbers);
        fromTarget = new Marks(pool.wordNumbers);
        opened = new OpenedGroups(pool.groupNumbers);
    }

    @Override
    public void close() {
        fromBegin.clear();
        fromTarget.clear();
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
        private final int groupNumbers;

        Pool(int wordNumbers, int groupNumbers) {
            this.wordNumbers = wordNumbers;
            this.groupNumbers = groupNumbers;
        }

        Workspace borrow(Budget budget) {
            Workspace workspace = idle.poll();
            if (workspace != null) {
                return workspace;
            }
            budget.reserve(bytesEach());
            return new Workspace(this);
        }

        /** Two marks and a place in three lists for each word, and a bit for each group. */
        long bytesEach() {
            return 20L * wordNumbers + groupNumbers / 4;
        }
    }
}
