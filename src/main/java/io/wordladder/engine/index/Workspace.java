package io.wordladder.engine.index;

import io.wordladder.engine.model.Budget;
import org.jspecify.annotations.Nullable;

/**
 * The arrays that a search writes in. They are as large as the graph, so making them anew would take longer than most
 * searches do. A search borrows a workspace from its graph, and closing it cleans it and gives it back.
 */
public final class Workspace implements AutoCloseable {
    /** A graph keeps at most this many for later searches. */
    public static final int MOST_IDLE = Math.min(16, 2 * Runtime.getRuntime().availableProcessors());

    private final Marks marks;
    private final Neighbors neighbors;
    private final IntList scratch = new IntList();
    private final WordGraph graph;

    /** The budget that pays for this workspace until it is closed, if the graph had none to lend. */
    private Budget payer;

    /** The budget of the request that borrowed it last. */
    @Nullable
    Budget lastUser;

    Workspace(WordGraph graph, Budget payer) {
        payer.reserve(bytes(graph));
        this.graph = graph;
        this.payer = payer;
        // A search needs one more number, for a begin that is not in the list.
        marks = new Marks(graph.size() + 1);
        neighbors = new Neighbors(graph.memberships);
    }

    /** Each word can take a mark, and an item in each of the growing lists. */
    static long bytes(WordGraph graph) {
        return 4L * Integer.BYTES * (graph.size() + 1) + Neighbors.bytes(graph.memberships);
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
        payer.release(bytes(graph));
        payer = Budget.UNLIMITED;
        graph.idleWorkspaces.offer(this);
    }
}
