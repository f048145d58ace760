package io.wordladder.engine;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;

/**
 * The one search: finds every word that lies on a shortest ladder, in three passes that each open a
 * group at most once.
 *
 * <pre>
 * hit - hot - dot - dog - cog     1. Grow a frontier from each end until they meet, here at dot and lot.
 *         \    |     |    /       2. Carry the distances from hit on to cog, through dog and log.
 *           - lot - log -         3. Walk back from cog, keeping for each word its best next word.
 * </pre>
 */
final class Search {

    private final Maze maze;
    private final Workspace workspace;
    private final Marks marks;
    private final IntList neighbors;
    private final Frontier forward;
    private final Frontier backward;

    private Search(Maze maze, Workspace workspace, int start) {
        this.maze = maze;
        this.workspace = workspace;
        marks = workspace.marks;
        neighbors = workspace.neighbors;
        forward = new Frontier(maze, workspace, Frontier.FORWARD, start);
        backward = new Frontier(maze, workspace, Frontier.BACKWARD, maze.target);
    }

    /** Returns the rungs level by level, from the target back to {@code start}; none if there is no ladder. */
    static List<Rung> run(Maze maze, int start) {
        if (!maze.hasTarget()) {
            return List.of();
        }
        Rung last = new Rung(maze.target, maze.rarity(maze.target), null);
        if (start == maze.target) {
            return List.of(last);
        }
        try (Workspace workspace = maze.workspace()) {
            Search search = new Search(maze, workspace, start);
            IntList middle = search.meet();
            if (middle.size == 0) {
                return List.of();
            }
            search.carryOnToTarget(middle);
            return search.walkBack(last);
        }
    }

    /**
     * The sides share no word before the level on which they meet, so no ladder is shorter than the sum
     * of their depths, and each ladder of that length has one word in the result.
     */
    private IntList meet() {
        IntList middle = new IntList();
        while (middle.size == 0 && forward.levelSize() > 0 && backward.levelSize() > 0) {
            (forward.levelSize() <= backward.levelSize() ? forward : backward).grow(middle);
        }
        return middle;
    }

    /** Marks the words between the middle and the target as the forward side would have. */
    private void carryOnToTarget(IntList queue) {
        workspace.opened.clear();
        for (int i = 0; i < queue.size; i++) {
            marks.put(queue.items[i], forward.mark(forward.depth));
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

    /** Each level is taken best first, so the first rung to reach a word is that word's best way on. */
    private List<Rung> walkBack(Rung last) {
        workspace.opened.clear();
        Comparator<Rung> bestFirst = (a, b) -> a.cost != b.cost ? a.cost - b.cost : maze.compare(a.word, b.word);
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
            workspace.reserveRungs(rungs.size(), maze.budget);
        }
        maze.budget.spend(16L * rungs.size());
        return rungs;
    }

    private void addRungsBefore(Rung rung, int markBefore, List<Rung> rungs) {
        listNeighbors(rung.word);
        for (int i = 0; i < neighbors.size; i++) {
            int before = neighbors.items[i];
            if (marks.get(before) == markBefore) {
                // Unmarked, it cannot be taken twice.
                marks.put(before, Marks.UNMARKED);
                rungs.add(new Rung(before, maze.rarity(before), rung));
            }
        }
    }

    private void listNeighbors(int word) {
        neighbors.clear();
        maze.addNeighbors(word, workspace.opened, neighbors);
    }
}
