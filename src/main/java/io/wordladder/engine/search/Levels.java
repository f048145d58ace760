package io.wordladder.engine.search;

import io.wordladder.engine.index.IntList;
import io.wordladder.engine.index.Marks;
import io.wordladder.engine.index.Subgraph;
import io.wordladder.engine.index.Workspace;
import io.wordladder.engine.model.Budget;
import io.wordladder.engine.model.HeapSize;
import java.util.ArrayList;
import java.util.List;

/** The result of a breadth-first search from one word, with no target: the words at each distance. */
public final class Levels {
    private final List<int[]> levels = new ArrayList<>();

    private Levels() {}

    /** Searches up to {@code maxSteps} from the start, or until no word is left. */
    public static Levels around(Subgraph subgraph, String start, int maxSteps) {
        SearchGraph graph = new SearchGraph(subgraph, start, start);
        Budget budget = subgraph.budgetForNewResult();
        Levels result = new Levels();
        try (Workspace workspace = graph.borrowWorkspace()) {
            Frontier frontier = new Frontier(graph, workspace, Frontier.FORWARD, graph.begin);
            while (frontier.levelSize() > 0) {
                budget.reserve(HeapSize.LIST_ENTRY + HeapSize.ofArray(frontier.levelSize(), Integer.BYTES));
                result.levels.add(frontier.level());
                if (frontier.depth == maxSteps) {
                    break;
                }
                // With no other side, there is never a meeting.
                frontier.grow(Marks.UNMARKED, workspace.scratch());
            }
        }
        return result;
    }

    /** The distance of the furthest word that was reached. */
    public int depth() {
        return levels.size() - 1;
    }

    /**
     * The numbers of the words at a distance, in no set order. Distance 0 has the start alone. If that is not listed, its
     * number is the graph's size.
     */
    public int[] at(int distance) {
        return distance <= depth() ? levels.get(distance) : new int[0];
    }

    /** The numbers of all words that were reached. */
    int[] words() {
        IntList all = new IntList();
        levels.forEach(all::addAll);
        return all.toArray();
    }
}
