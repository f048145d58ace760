package io.wordladder.search;

import io.wordladder.index.IntList;
import io.wordladder.index.Marks;
import io.wordladder.index.Neighbors;
import io.wordladder.index.Workspace;
import io.wordladder.search.ShortestLadders.Rung;
import java.util.ArrayList;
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
        Rung last = new Rung(graph.target, graph.rarity(graph.target), null);
        if (start == graph.target) {
            return new ShortestLadders(graph, List.of(last));
        }
        try (Workspace workspace = graph.subgraph.borrowWorkspace()) {
            BidirectionalBfs search = new BidirectionalBfs(graph, workspace, start);
            IntList middle = search.meet();
            if (middle.size == 0) {
                return new ShortestLadders(graph, List.of());
            }
            search.carryOnToTarget(middle);
            return new ShortestLadders(graph, search.walkBack(last));
        }
    }

    /**
     * Returns the words at which the sides meet. They shared no word before this level, so no ladder is shorter than
     * the sum of their depths, and each ladder of that length passes through one of these words.
     */
    private IntList meet() {
        IntList middle = new IntList();
        while (middle.size == 0 && forward.levelSize() > 0 && backward.levelSize() > 0) {
            Frontier smaller = forward.levelSize() <= backward.levelSize() ? forward : backward;
            smaller.grow(middle);
        }
        return middle;
    }

    /** Gives the words between the middle and the target the marks that the forward side would have given them. */
    private void carryOnToTarget(IntList middle) {
        neighbors.forgetOpenedGroups();
        IntList queue = new IntList();
        for (int i = 0; i < middle.size; i++) {
            marks.put(middle.items[i], forward.mark(forward.depth));
            queue.add(middle.items[i]);
        }
        int head = 0;
        for (int step = 1; step <= backward.depth; step++) {
            int nearer = backward.mark(backward.depth - step);
            int carried = forward.mark(forward.depth + step);
            for (int levelEnd = queue.size; head < levelEnd; head++) {
                listNeighbors(queue.items[head]);
                for (int i = 0; i < neighbors.size; i++) {
                    if (marks.get(neighbors.items[i]) == nearer) {
                        marks.put(neighbors.items[i], carried);
                        queue.add(neighbors.items[i]);
                    }
                }
            }
        }
    }

    /**
     * Returns the rungs level by level, from the target back to the start. Each level is taken best first, so the first
     * rung that reaches a word is that word's best way on.
     */
    private List<Rung> walkBack(Rung last) {
        neighbors.forgetOpenedGroups();
        Comparator<Rung> bestFirst = (a, b) -> a.cost != b.cost ? a.cost - b.cost : graph.compare(a.word, b.word);
        List<Rung> rungs = new ArrayList<>(32);
        rungs.add(last);
        int head = 0;
        for (int distance = forward.depth + backward.depth - 1; distance >= 0; distance--) {
            int levelEnd = rungs.size();
            if (levelEnd - head > 1) {
                rungs.subList(head, levelEnd).sort(bestFirst);
            }
            for (; head < levelEnd; head++) {
                addRungsBefore(rungs.get(head), forward.mark(distance), rungs);
            }
            graph.subgraph.reserveResult((long) Rung.BYTES * rungs.size());
        }
        graph.budget.spend(16L * rungs.size());
        return rungs;
    }

    private void addRungsBefore(Rung rung, int markBefore, List<Rung> rungs) {
        listNeighbors(rung.word);
        for (int i = 0; i < neighbors.size; i++) {
            int before = neighbors.items[i];
            if (marks.get(before) == markBefore) {
                // Taking its mark away keeps a later, worse rung from claiming this word too.
                marks.put(before, Marks.UNMARKED);
                rungs.add(new Rung(before, graph.rarity(before), rung));
            }
        }
    }

    private void listNeighbors(int word) {
        neighbors.clear();
        graph.addNeighbors(word, neighbors);
    }
}
