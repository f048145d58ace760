package io.wordladder.engine.search;

import io.wordladder.engine.index.IntList;
import io.wordladder.engine.index.Marks;
import io.wordladder.engine.index.Neighbors;
import io.wordladder.engine.index.Workspace;

/**
 * Finds every word that lies on a shortest ladder. It makes three passes, each in time linear in the letters of the
 * words that it reaches.
 *
 * <pre>
 * hit - hot - dot - dog - cog     1. Grow a frontier from each end until they meet, here at dot and lot.
 *         \    |     |    /       2. Carry the distances from hit on to cog, through dog and log.
 *           - lot - log -         3. Walk back from cog, keeping for each word its best next word.
 * </pre>
 *
 * A word that the last pass keeps is a {@link Rung}. Each pass lists a large group of neighbours only once, so the
 * later two begin by forgetting which groups have been listed.
 */
public final class BidirectionalBfs {
    private final SearchGraph graph;
    private final Marks marks;
    private final Neighbors neighbors;
    private final Frontier forward;
    private final Frontier backward;

    private BidirectionalBfs(SearchGraph graph, Workspace workspace, int start) {
        this.graph = graph;
        marks = workspace.marks();
        neighbors = workspace.neighbors();
        forward = new Frontier(graph, workspace, Frontier.FORWARD, start);
        backward = new Frontier(graph, workspace, Frontier.BACKWARD, graph.target);
    }

    /** Finds the shortest ladders from the graph's begin to its target. */
    public static ShortestLadders search(SearchGraph graph) {
        return search(graph, graph.begin);
    }

    /** Finds the shortest ladders from any word of the graph to its target. */
    static ShortestLadders search(SearchGraph graph, int start) {
        Rungs rungs = new Rungs(graph);
        if (start == graph.target) {
            rungs.add(graph.rung(start, null));
        } else if (graph.hasTarget()) {
            try (Workspace workspace = graph.borrowWorkspace()) {
                BidirectionalBfs search = new BidirectionalBfs(graph, workspace, start);
                IntList middle = workspace.scratch();
                if (search.meet(middle, Integer.MAX_VALUE)) {
                    search.carryOnToTarget(middle);
                    search.walkBack(start, workspace.scratch(), rungs);
                }
            }
        }
        return new ShortestLadders(graph, rungs);
    }

    /**
     * Whether the shortest ladders have exactly this many steps. It takes only the first pass, and does not mark that
     * pass's last level, which is the largest.
     */
    public static boolean isExactly(int steps, SearchGraph graph) {
        if (!graph.hasTarget() || graph.begin == graph.target) {
            return graph.hasTarget() && steps == 0;
        }
        try (Workspace workspace = graph.borrowWorkspace()) {
            BidirectionalBfs search = new BidirectionalBfs(graph, workspace, graph.begin);
            boolean isShorter = search.meet(workspace.scratch(), steps - 1);
            return !isShorter
                    && search.depth() == steps - 1
                    && search.smallerSide().touchesTheOtherSide();
        }
    }

    private Frontier smallerSide() {
        return forward.levelSize() <= backward.levelSize() ? forward : backward;
    }

    private int depth() {
        return forward.depth + backward.depth;
    }

    /**
     * Fills {@code middle} with the words at which the sides meet, if they do. They shared no word before this level,
     * so no ladder is shorter than the sum of their depths, and each of that length passes through one of these words.
     */
    private boolean meet(IntList middle, int maxSteps) {
        while (middle.isEmpty() && depth() < maxSteps && forward.levelSize() > 0 && backward.levelSize() > 0) {
            Frontier smaller = smallerSide();
            Frontier other = smaller == forward ? backward : forward;
            smaller.grow(other.mark(other.depth), middle);
        }
        return !middle.isEmpty();
    }

    /**
     * Gives the words between the middle and the target the marks that the forward side would have given them. The
     * queue starts as the middle, and is used up.
     */
    private void carryOnToTarget(IntList queue) {
        neighbors.forgetOpenedGroups();
        for (int i = 0; i < queue.size(); i++) {
            marks.put(queue.get(i), forward.mark(forward.depth));
        }
        for (int head = 0, step = 1; step < backward.depth; step++) {
            int nearer = backward.mark(backward.depth - step);
            for (int levelEnd = queue.size(); head < levelEnd; ) {
                head = graph.listNeighbors(queue, head, levelEnd, neighbors);
                marks.replace(neighbors, nearer, forward.mark(forward.depth + step), queue);
            }
        }
    }

    /**
     * Collects the rungs level by level, from the target back to the start. Each level is taken best first, so the
     * first rung that reaches a word is that word's best next step. The word's mark is then removed, so no later rung
     * takes it.
     */
    private void walkBack(int start, IntList before, Rungs rungs) {
        neighbors.forgetOpenedGroups();
        rungs.add(graph.rung(graph.target, null));
        rungs.endLevel();
        int head = 0;
        for (int distance = depth() - 1; distance > 0; distance--) {
            for (int levelEnd = rungs.size(); head < levelEnd; head++) {
                Rung next = rungs.get(head);
                before.clear();
                graph.listNeighbors(next.word, neighbors);
                marks.replace(neighbors, forward.mark(distance), Marks.UNMARKED, before);
                for (int i = 0; i < before.size(); i++) {
                    rungs.add(graph.rung(before.get(i), next));
                }
            }
            rungs.endLevel();
        }
        rungs.add(graph.rung(start, rungs.get(head)));
    }
}
