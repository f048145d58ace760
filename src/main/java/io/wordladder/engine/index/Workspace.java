package io.wordladder.engine.index;

import io.wordladder.engine.model.Budget;
import java.util.Deque;
import java.util.concurrent.LinkedBlockingDeque;

/**
 * The arrays that a search writes in. They are as large as the graph, so making them anew would take longer than most
 * searches do. A search borrows a workspace from its graph's pool, and closing it cleans it and gives it back.
 */
public final class Workspace implements AutoCloseable {
    private final Marks marks;
    private final Neighbors neighbors;
    private final IntList scratch = new IntList();
    private final Pool pool;

    /** The budget that pays for this workspace until it is closed, if the pool had none to lend. */
    private Budget payer;

    private Workspace(Pool pool, Budget payer) {
        payer.reserve(pool.bytesEach());
        this.pool = pool;
        this.payer = payer;
        marks = new Marks(pool.wordNumbers);
        neighbors = new Neighbors(pool.memberships);
    }

    public Marks marks() {
        return marks;
    }

    public Neighbors neighbors() {
        return neighbors;
    }

    /** A list for whatever the search needs to keep for a moment. */
    public IntList scratch() {
        return scratch;
    }

    @Override
    public void close() {
        marks.clear();
        scratch.clear();
        neighbors.clear();
        neighbors.mayHoldAvoided = false;
        neighbors.forgetOpenedGroups();
        payer.release(pool.bytesEach());
        payer = Budget.UNLIMITED;
        pool.idle.offerFirst(this);
    }

    /**
     * The idle workspaces of one graph, which count as a part of the graph's memory. A ThreadLocal would not do, since
     * each request has a new virtual thread.
     */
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
            return workspace == null ? new Workspace(this, budget) : workspace;
        }

        /** Adds an idle workspace, which the budget pays for until its request ends. */
        void add(Budget budget) {
            budget.reserve(bytesEach());
            idle.offerFirst(new Workspace(this, Budget.UNLIMITED));
        }

        /** Each word can take a mark, and an item in each of the growing lists. */
        long bytesEach() {
            return 4L * Integer.BYTES * wordNumbers + Neighbors.bytes(memberships);
        }
    }
}
