package io.wordladder.search;

import io.wordladder.index.IntList;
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
        List<List<String>> levels = new ArrayList<>();
        try (Workspace workspace = subgraph.borrowWorkspace()) {
            Frontier frontier = new Frontier(graph, workspace, Frontier.FORWARD, graph.begin);
            IntList noMeetings = new IntList();
            while (frontier.levelSize() > 0) {
                levels.add(Arrays.asList(graph.words(workspace.marks.words, frontier.levelStart)));
                if (frontier.depth == maxSteps) {
                    break;
                }
                frontier.grow(Marks.UNMARKED, noMeetings);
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
