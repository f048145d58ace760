package io.wordladder.search;

import io.wordladder.index.Marks;
import io.wordladder.index.Subgraph;
import io.wordladder.index.Workspace;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** A breadth-first search from one word, with no target. */
public final class Levels {
    private static final int BYTES_PER_WORD = 80;

    private Levels() {}

    /**
     * The words at each distance from {@code start}, up to {@code maxSteps} or until no word is left. Level 0 is the
     * start alone. Within a level, the words are in no set order.
     */
    public static List<List<String>> around(Subgraph subgraph, String start, int maxSteps) {
        SearchGraph graph = new SearchGraph(subgraph, start, start);
        return around(graph, maxSteps).stream()
                .map(level -> Arrays.stream(level).mapToObj(graph::word).toList())
                .toList();
    }

    /** The same by word number. A start that is not listed has the number after the last word's. */
    public static List<int[]> numbersAround(Subgraph subgraph, String start, int maxSteps) {
        List<int[]> levels = around(new SearchGraph(subgraph, start, start), maxSteps);
        subgraph.budget()
                .reserve(levels.stream()
                        .mapToLong(level -> 24 + 4L * level.length)
                        .sum());
        return levels;
    }

    private static List<int[]> around(SearchGraph graph, int maxSteps) {
        List<int[]> levels = new ArrayList<>();
        try (Workspace workspace = graph.borrowWorkspace()) {
            Frontier frontier = new Frontier(graph, workspace, Frontier.FORWARD, graph.begin);
            while (frontier.levelSize() > 0) {
                levels.add(Arrays.copyOfRange(workspace.marks.words.items, frontier.levelStart, frontier.levelEnd));
                if (frontier.depth == maxSteps) {
                    break;
                }
                // With no other side, there is never a meeting.
                frontier.grow(Marks.UNMARKED, workspace.scratch);
            }
        }
        return levels;
    }

    /** Splits the words of one length into components: the sets of words that ladders connect. */
    public static List<List<String>> components(Subgraph classic, int length) {
        List<String> words = classic.graph().wordsOfLength(length);
        classic.budget().reserve((long) BYTES_PER_WORD * words.size());
        List<List<String>> components = new ArrayList<>();
        Set<String> placed = new HashSet<>();
        for (String word : words) {
            if (!placed.contains(word)) {
                List<String> component = new ArrayList<>(1);
                around(classic, word, Integer.MAX_VALUE).forEach(component::addAll);
                placed.addAll(component);
                components.add(component);
                classic.budget().spend((long) length * component.size());
            }
        }
        return components;
    }
}
