package io.wordladder.index;

import io.wordladder.guard.Budget;
import java.util.Deque;
import java.util.concurrent.LinkedBlockingDeque;

/**
 * The arrays that a search writes in. They are as large as the graph, so making them anew would take longer than most
 * searches do. A search borrows a workspace from its graph's pool, and closing it cleans it and gives it back.
 */
public final class Workspace implements AutoCloseable {
    public final Marks marks;
    public final Neighbors neighbors;
    /** A list for whatever the search needs to keep for a moment. */
    public final IntList scratch = new IntList();

    private final Pool pool;

    private Workspace(Pool pool) {
        this.pool = pool;
        marks = new Marks(pool.wordNumbers);
        neighbors = new Neighbors(pool.memberships);
    }

    @Override
    public void close() {
        marks.clear();
        scratch.clear();
        neighbors.clear();
        neighbors.mayHoldAvoided = false;

        neighbors.forgetOpenedGroups();
        pool.idle.offerFirst(this);
    }

    /** The idle workspaces of one graph. A ThreadLocal would not do, since each request has a new virtual thread. */
    static final class Pool {
        static final int MOST_IDLE = Math.min(16, 2 * Runtime.getRuntime().availableProcessors());

        /** The one that was used last is taken first, since the processor's cache may still hold it. */
        private final Deque<Workspace> idle = new LinkedBlockingDeque<>(MOST_IDLE);

        private final int wordNumbers;
        private final int memberships;

        Pool(int wordNumbers, int memberships) {
            this.wordNumbers = wordNumbers;
            this.memberships = memberships;
        }

        Workspace borrow(Budget budget) {
            Workspace workspace = idle.poll();
            if (workspace != null) {
                return workspace;
            }
            budget.reserve(bytesEach());
            return new Workspace(this);
        }

        /** Each word can take a mark and an item in three growing lists. Each membership takes a bit or two. */
        long bytesEach() {
            return 20L * wordNumbers + memberships / 4;
        }
    }
}
