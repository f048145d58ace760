package io.wordladder.search;

import io.wordladder.index.IntList;
import io.wordladder.index.Marks;
import io.wordladder.index.Neighbors;
import io.wordladder.index.Workspace;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;

/**
 * Finds every word that lies on a shortest ladder. It makes three passes, each in time linear in the letters of the
 * words that it reaches.
 *
 * <pre>
 * hit - hot - dot - dog - cog     1. Grow a frontier from each end until they meet, here at dot and lot.
 *         \    |     |    /       2. Carry the distances from hit on to cog, through dog and log.
 *           - lot - log -         3. Walk back from cog, keeping for each word its best next word.
 * </pre>
 */
public final class BidirectionalBfs {
    private final SearchGraph graph;
    private final Marks marks;
    private final Neighbors neighbors;
    private final Frontier forward;
    private final Frontier backward;

    private BidirectionalBfs(SearchGraph graph, Workspace workspace, int start) {
        this.graph = graph;
        marks = workspace.marks;
        neighbors = workspace.neighbors;
        forward = new Frontier(graph, workspace, Frontier.FORWARD, start);
        backward = new Frontier(graph, workspace, Frontier.BACKWARD, graph.target);
    }

    /** Finds the shortest ladders from the graph's begin to its target. */
    public static ShortestLadders search(SearchGraph graph) {
        return search(graph, graph.begin);
    }

    /** Finds the shortest ladders from any word of the graph to its target. */
    static ShortestLadders search(SearchGraph graph, int start) {
        if (!graph.hasTarget()) {
            return new ShortestLadders(graph, List.of());
        }
        Rung last = new Rung(graph.target, graph.rarityOnTheWay(graph.target), null);
        if (start == graph.target) {
            return new ShortestLadders(graph, List.of(last));
        }
        try (Workspace workspace = graph.borrowWorkspace()) {
            BidirectionalBfs search = new BidirectionalBfs(graph, workspace, start);
            IntList middle = workspace.scratch;
            if (!search.meet(middle, Integer.MAX_VALUE)) {
                return new ShortestLadders(graph, List.of());
            }
            search.carryOnToTarget(middle);
            return new ShortestLadders(graph, search.walkBack(last, start, workspace.scratch));
        }
    }

    /** Whether the shortest ladders have just so many steps, which is quicker to tell than to find them. */
    public static boolean isExactly(int steps, SearchGraph graph) {
        if (!graph.hasTarget() || graph.begin == graph.target) {
            return graph.hasTarget() && steps == 0;
        }
        try (Workspace workspace = graph.borrowWorkspace()) {
            BidirectionalBfs search = new BidirectionalBfs(graph, workspace, graph.begin);
            return search.meet(workspace.scratch, steps) && search.depth() == steps;
        }
    }

    private int depth() {
        return forward.depth + backward.depth;
    }

    /**
     * Fills {@code middle} with the words at which the sides meet, if they do. They shared no word before this level,
     * so no ladder is shorter than the sum of their depths, and each of that length passes through one of these words.
     */
    private boolean meet(IntList middle, int maxSteps) {
        while (middle.size == 0 && depth() < maxSteps && forward.levelSize() > 0 && backward.levelSize() > 0) {
            Frontier smaller = forward.levelSize() <= backward.levelSize() ? forward : backward;
            Frontier other = smaller == forward ? backward : forward;
            smaller.grow(other.mark(other.depth), middle);
        }
        return middle.size > 0;
    }

    /**
     * Gives the words between the middle and the target the marks that the forward side would have given them. The
     * queue starts as the middle, and is used up.
     */
    private void carryOnToTarget(IntList queue) {
        neighbors.forgetOpenedGroups();
        for (int i = 0; i < queue.size; i++) {
            marks.put(queue.items[i], forward.mark(forward.depth));
        }
        for (int head = 0, step = 1; step < backward.depth; step++) {
            int nearer = backward.mark(backward.depth - step);
            for (int levelEnd = queue.size; head < levelEnd; ) {
                head = graph.listNeighbors(queue, head, levelEnd, neighbors);
                marks.replace(neighbors, nearer, forward.mark(forward.depth + step), queue);
            }
        }
    }

    /**
     * Returns the rungs level by level, from the target back to the start. Each level is taken best first, so the first
     * rung that reaches a word is that word's best way on. It takes the word's mark away, so that no later one does.
     */
    private List<Rung> walkBack(Rung last, int start, IntList before) {
        neighbors.forgetOpenedGroups();
        Comparator<Rung> bestFirst = graph::bestFirst;
        Rung[] rungs = new Rung[32];
        rungs[0] = last;
        int head = 0;
        int count = 1;
        for (int distance = depth() - 1; distance > 0; distance--) {
            for (int levelEnd = count; head < levelEnd; head++) {
                before.clear();
                graph.listNeighbors(rungs[head].word, neighbors);
                marks.replace(neighbors, forward.mark(distance), Marks.UNMARKED, before);
                rungs = count + before.size < rungs.length ? rungs : Arrays.copyOf(rungs, 2 * (count + before.size));
                for (int i = 0; i < before.size; i++) {
                    rungs[count++] = new Rung(before.items[i], graph.rarityOnTheWay(before.items[i]), rungs[head]);
                }
            }
            graph.subgraph.reserveResult((long) Rung.BYTES * count);
            Arrays.sort(rungs, head, count, bestFirst);
        }
        rungs[count++] = new Rung(start, graph.rarityOnTheWay(start), rungs[head]);
        graph.budget.spend(16L * count);
        return Arrays.asList(rungs).subList(0, count);
    }
}
