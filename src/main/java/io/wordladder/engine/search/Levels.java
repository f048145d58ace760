package io.wordladder.engine.search;

import io.wordladder.engine.index.Marks;
import io.wordladder.engine.index.Subgraph;
import io.wordladder.engine.index.Workspace;
import io.wordladder.engine.model.Budget;
import io.wordladder.engine.model.HeapSize;
import java.util.ArrayList;
import java.util.List;

/** A breadth-first search from one word, with no target. */
public final class Levels {

    private Levels() {}

    /**
     * The numbers of the words at each distance, in no set order, up to {@code maxSteps} or until no word is left.
     * Distance 0 has the start alone. If that is not listed, its number is the graph's size. Drop the result before the
     * next search.
     */
    public static List<int[]> around(Subgraph subgraph, String start, int maxSteps) {
        SearchGraph graph = new SearchGraph(subgraph, start, start);
        Budget budget = subgraph.budgetForNewResult();
        List<int[]> levels = new ArrayList<>();
        try (Workspace workspace = graph.borrowWorkspace()) {
            Frontier frontier = new Frontier(graph, workspace, Frontier.FORWARD, graph.begin);
            while (frontier.levelSize() > 0) {
                budget.reserve(HeapSize.LIST_ENTRY + HeapSize.ofArray(frontier.levelSize(), Integer.BYTES));
                levels.add(frontier.level());
                if (frontier.depth == maxSteps) {
                    break;
                }
                // With no other side, there is never a meeting.
                frontier.grow(Marks.UNMARKED, workspace.scratch());
            }
        }
        return levels;
    }
}
