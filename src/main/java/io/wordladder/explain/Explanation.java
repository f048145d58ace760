package io.wordladder.explain;

import io.wordladder.engine.Budget;
import io.wordladder.engine.Maze;
import java.util.List;

/**
 * The four textbook searches, run on one maze.
 *
 * @param levels every word at each distance from begin, up to the target's level
 */
public record Explanation(List<List<String>> levels, List<Run> runs) {

    /** Each depth-first run may look at {@code neighborBudget} neighbours: a count, so that results repeat. */
    public static Explanation of(Maze maze, int neighborBudget, Budget budget) {
        BreadthFirst breadthFirst = new BreadthFirst(maze, budget);
        DepthFirst depthFirst = new DepthFirst(maze, neighborBudget, budget);
        return new Explanation(
                breadthFirst.levels(),
                List.of(
                        breadthFirst.run(),
                        Bidirectional.run(maze, budget),
                        depthFirst.backtracking(),
                        depthFirst.iterative()));
    }

    /** Whether there is a ladder, which the first run always settles. */
    public boolean found() {
        return !runs.get(0).path().isEmpty();
    }

    public long wordCount() {
        return levels.stream().mapToLong(List::size).sum()
                + runs.stream().mapToLong(run -> run.path().size()).sum();
    }
}
