package io.wordladder.engine.search;

import io.wordladder.engine.index.IntList;
import io.wordladder.engine.index.Neighbors;
import io.wordladder.engine.index.Workspace;
import io.wordladder.engine.model.Budget;
import io.wordladder.engine.model.Edge;
import io.wordladder.engine.model.HeapSize;
import io.wordladder.engine.words.Words;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;

/**
 * The words on shortest ladders, and the moves from each level to the next. A word is called a node here. Nodes are
 * numbered level by level, and alphabetically within a level.
 *
 * <p>The nodes that may follow a node are kept in arrays called forks. The members of a large group share one fork, so
 * memory stays linear even where the moves are too many to list.
 */
public final class LadderGraph {

    /** A node has a list of forks, and an entry in several other lists. */
    private static final int BYTES_PER_NODE = 130;

    /** It pays for this graph, and for the counts that are worked out from it. */
    final Budget budget;

    private final List<String> words = new ArrayList<>();

    /** The first node of each level, and last the number of nodes. */
    private final IntList levelStarts = new IntList();

    /** The forks of each node. No two forks of one node overlap. */
    private final List<List<int[]>> forks = new ArrayList<>();

    LadderGraph(SearchGraph graph, Rungs rungs) {
        budget = rungs.budget;
        budget.reserve((long) BYTES_PER_NODE * rungs.size());

        List<Rung> ordered = new ArrayList<>(rungs.asList());
        ordered.sort(Comparator.<Rung>comparingInt(rung -> -rung.stepsLeft)
                .thenComparing((a, b) -> graph.compare(a.word, b.word)));
        try (Workspace workspace = graph.subgraph.borrowWorkspace()) {
            for (int node = 0; node < ordered.size(); node++) {
                Rung rung = ordered.get(node);
                if (node == 0 || rung.stepsLeft != ordered.get(node - 1).stepsLeft) {
                    levelStarts.add(node);
                }
                workspace.marks().put(rung.word, node + 1);
                words.add(graph.word(rung.word));
                forks.add(new ArrayList<>(1));
            }
            levelStarts.add(ordered.size());
            for (int level = 0; level < levelCount() - 1; level++) {
                for (int node = levelStart(level); node < levelStart(level + 1); node++) {
                    addForks(graph, workspace, node, ordered.get(node).word, level);
                }
            }
        }
    }

    /**
     * Gives a node its fork. A group lies within two adjacent levels, so when this node opens a large one, the group's
     * other nodes on this level get their fork into it too.
     */
    private void addForks(SearchGraph graph, Workspace workspace, int node, int word, int level) {
        Neighbors neighbors = workspace.neighbors();
        graph.listNeighbors(word, neighbors);
        addFork(nodesOnLevel(workspace, 0, neighbors.size(), level + 1), node);

        for (int group = 0; group < neighbors.groupCount(); group++) {
            int from = neighbors.groupStart(group);
            int to = neighbors.groupEnd(group);
            int[] sharing = nodesOnLevel(workspace, from, to, level);
            if (sharing.length > 0) {
                addFork(nodesOnLevel(workspace, from, to, level + 1), sharing);
            }
        }
    }

    private void addFork(int[] onward, int... sharing) {
        if (onward.length > 0) {
            budget.reserve(HeapSize.ofArray(onward.length + 2L * sharing.length, Integer.BYTES));

            for (int node : sharing) {
                forks.get(node).add(onward);
            }
        }
    }

    /** The nodes of one level among a range of the workspace's neighbours. A word's mark is its node plus 1. */
    private int[] nodesOnLevel(Workspace workspace, int from, int to, int level) {
        int[] found = new int[to - from];
        int count = 0;
        for (int i = from; i < to; i++) {
            int node = workspace.marks().get(workspace.neighbors().get(i)) - 1;
            if (node >= levelStart(level) && node < levelStart(level + 1)) {
                found[count++] = node;
            }
        }
        return Arrays.copyOf(found, count);
    }

    /** The words at each distance from begin, alphabetical. */
    public List<List<String>> levels() {
        List<List<String>> levels = new ArrayList<>();
        for (int level = 0; level < levelCount(); level++) {
            levels.add(List.copyOf(words.subList(levelStart(level), levelStart(level + 1))));
        }
        return List.copyOf(levels);
    }

    /** The words in {@link #levels} and {@link #edges} together, counted without listing them. */
    public long wordsWithEdgeEnds() {
        long edges = forks.stream()
                .flatMap(List::stream)
                .mapToLong(fork -> fork.length)
                .sum();
        return words.size() + 2 * edges;
    }

    /** The moves, sorted by {@code from} and then by {@code to}. There can be as many as the square of the words. */
    public List<Edge> edges() {
        List<Edge> edges = new ArrayList<>();
        for (int node = 0; node < words.size(); node++) {
            for (int next : successors(node)) {
                edges.add(new Edge(word(node), word(next)));
            }
        }
        edges.sort(Comparator.comparing(Edge::from, Words.ALPHABETICAL));
        return Collections.unmodifiableList(edges);
    }

    int levelCount() {
        return levelStarts.size() - 1;
    }

    int levelStart(int level) {
        return levelStarts.get(level);
    }

    String word(int node) {
        return words.get(node);
    }

    List<int[]> forks(int node) {
        return forks.get(node);
    }

    /** The nodes that may follow this one, in alphabetical order. */
    int[] successors(int node) {
        IntList all = new IntList();
        forks(node).forEach(all::addAll);
        budget.spend(all.size());
        return all.toSortedArray();
    }
}
