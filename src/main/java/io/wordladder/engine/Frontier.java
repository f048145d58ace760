package io.wordladder.engine;

/** A breadth-first search from one word, grown a level at a time. It marks each word with its distance. */
final class Frontier {

    /** Neighbours are gathered, then marked in one tight loop, in batches that fit the fastest cache. */
    private static final int BATCH = 1024;

    private final Maze maze;
    private final Workspace workspace;
    final Marks distances;

    /** Where the newest level starts among the marked words. */
    int levelStart;

    int depth;

    Frontier(Maze maze, Workspace workspace, Marks distances, int start) {
        this.maze = maze;
        this.workspace = workspace;
        this.distances = distances;
        distances.put(start, 0);
    }

    int levelSize() {
        return distances.words.size - levelStart;
    }

    void grow() {
        IntList neighbors = workspace.neighbors;
        int levelEnd = distances.words.size;
        depth++;
        while (levelStart < levelEnd) {
            neighbors.clear();
            while (levelStart < levelEnd && neighbors.size < BATCH) {
                maze.addNeighbors(distances.words.items[levelStart++], workspace.opened, neighbors);
            }
            maze.budget.spend(neighbors.size);
            distances.putNew(neighbors, depth);
        }
    }

    /** Adds the words of the newest level that the other search has reached too. */
    void addMeetings(Frontier other, IntList out) {
        IntList words = distances.words;
        for (int i = levelStart; i < words.size; i++) {
            if (other.distances.get(words.items[i]) != Marks.UNMARKED) {
                out.add(words.items[i]);
            }
        }
    }
}
