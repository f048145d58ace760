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
    private final Marks fromBegin;
    private final Marks fromTarget;
    private final IntList neighbors;

    private Search(Maze maze, Workspace workspace) {
        this.maze = maze;
        this.workspace = workspace;
        fromBegin = workspace.fromBegin;
        fromTarget = workspace.fromTarget;
        neighbors = workspace.neighbors;
    }

    /** Returns the rungs level by level, from the target back to {@code start}; none if there is no ladder. */
    static List<Rung> run(Maze maze, int start) {
        if (!maze.hasTarget()) {
            return List.of();
        }
        try (Workspace workspace = maze.workspace()) {
            Search search = new Search(maze, workspace);
            IntList middle = search.meet(start);
            if (middle.size == 0) {
                return List.of();
            }
            search.carryOnToTarget(middle);
            return search.walkBack();
        }
    }

    /**
     * The sides share no word before the level on which they meet, so no ladder is shorter than the sum
     * of their depths, and each ladder of that length has one word in the result.
     */
    private IntList meet(int start) {
        Frontier forward = new Frontier(maze, workspace, fromBegin, start);
        Frontier backward = new Frontier(maze, workspace, fromTarget, maze.target);
        IntList middle = new IntList();
        forward.addMeetings(backward, middle);
        while (middle.size == 0 && forward.levelSize() > 0 && backward.levelSize() > 0) {
            Frontier smaller = forward.levelSize() <= backward.levelSize() ? forward : backward;
            smaller.grow();
            smaller.addMeetings(smaller == forward ? backward : forward, middle);
        }
        return middle;
    }

    private void carryOnToTarget(IntList queue) {
        workspace.opened.clear();
        for (int head = 0; head < queue.size; head++) {
            int word = queue.items[head];
            int nearer = fromTarget.get(word) - 1;
            listNeighbors(word);
            for (int i = 0; i < neighbors.size; i++) {
                int next = neighbors.items[i];
                if (fromTarget.get(next) == nearer && fromBegin.get(next) == Marks.UNMARKED) {
                    fromBegin.put(next, fromBegin.get(word) + 1);
                    queue.add(next);
                }
            }
        }
    }

    /** Each level is taken best first, so the first rung to reach a word is that word's best way on. */
    private List<Rung> walkBack() {
        workspace.opened.clear();
        Comparator<Rung> bestFirst = (a, b) ->
                a.cost != b.cost ? a.cost - b.cost : Words.ALPHABETICAL.compare(maze.word(a.word), maze.word(b.word));
        List<Rung> rungs = new ArrayList<>(64);
        rungs.add(new Rung(maze.target, maze.rarity(maze.target), null));
        int head = 0;
        for (int distance = fromBegin.get(maze.target) - 1; distance >= 0; distance--) {
            int levelEnd = rungs.size();
            rungs.subList(head, levelEnd).sort(bestFirst);
            for (; head < levelEnd; head++) {
                addRungsBefore(rungs.get(head), distance, rungs);
            }
        }
        maze.budget.spend(16L * rungs.size());
        return rungs;
    }

    private void addRungsBefore(Rung rung, int distance, List<Rung> rungs) {
        listNeighbors(rung.word);
        for (int i = 0; i < neighbors.size; i++) {
            int before = neighbors.items[i];
            if (fromBegin.get(before) == distance) {
                // Unmarked, it cannot be taken twice.
                fromBegin.put(before, Marks.UNMARKED);
                rungs.add(new Rung(before, maze.rarity(before), rung));
            }
        }
    }

    private void listNeighbors(int word) {
        neighbors.clear();
        maze.addNeighbors(word, workspace.opened, neighbors);
    }
}
