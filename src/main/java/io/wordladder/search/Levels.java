package io.wordladder.search;

import io.wordladder.index.IntList;
import io.wordladder.index.Subgraph;
import io.wordladder.index.Workspace;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** A breadth-first search from one word, with no target. */
public final class Levels {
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
                frontier.grow(noMeetings);
            }
        }
        return levels;
    }
}
