package io.wordladder.explain;

import io.wordladder.guard.Budget;
import io.wordladder.search.SearchGraph;
import java.util.List;

/**
 * The four textbook searches, run on one graph.
 *
 * @param levels every word at each distance from begin, up to the target's level
 */
public record Explanation(List<List<String>> levels, List<Run> runs) {

    /** Each depth-first run may look at {@code neighborBudget} neighbours: a count, so that results repeat. */
    public static Explanation of(SearchGraph graph, int neighborBudget, Budget budget) {
        TextbookBfs breadthFirst = new TextbookBfs(graph, budget);
        TextbookDfs depthFirst = new TextbookDfs(graph, neighborBudget, budget);
        return new Explanation(
                breadthFirst.levels(),
                List.of(
                        breadthFirst.run(),
                        TextbookBidirectionalBfs.run(graph, budget),
                        depthFirst.backtracking(),
                        depthFirst.iterative()));
    }

    public long wordCount() {
        return levels.stream().mapToLong(List::size).sum()
                + runs.stream().mapToLong(run -> run.path().size()).sum();
    }
}
