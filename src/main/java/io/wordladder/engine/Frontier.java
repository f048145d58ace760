package io.wordladder.engine;

/**
 * A breadth-first search from one word, grown a level at a time. It marks each word with its side and
 * its distance, so two can share one array of marks and notice when they meet.
 */
final class Frontier {

    /** The sides, as the low bits of a mark. */
    static final int FORWARD = 1;

    static final int BACKWARD = 2;

    private final Maze maze;
    private final Workspace workspace;
    private final Marks marks;
    private final int side;

    /** The newest level's place among the marked words. */
    int levelStart;

    int levelEnd;
    int depth;

    Frontier(Maze maze, Workspace workspace, int side, int start) {
        this.maze = maze;
        this.workspace = workspace;
        this.side = side;
        marks = workspace.marks;
        levelStart = marks.words.size;
        marks.put(start, mark(0));
        levelEnd = marks.words.size;
    }

    /** The mark of this side's words at a distance. */
    int mark(int distance) {
        return distance << 2 | side;
    }

    int levelSize() {
        return levelEnd - levelStart;
    }

    /** Grows by one level. Words of the other side that it reaches go to {@code meetings} instead. */
    void grow(IntList meetings) {
        IntList neighbors = workspace.neighbors;
        int otherSide = side ^ (FORWARD | BACKWARD);
        int mark = mark(++depth);
        int next = levelStart;
        levelStart = marks.words.size;
        while (next < levelEnd) {
            neighbors.clear();
            next = maze.addBatch(marks.words.items, next, levelEnd, workspace.opened, neighbors);
            maze.budget.spend(neighbors.size);
            if ((marks.putNew(neighbors, mark) & otherSide) != 0) {
                for (int i = 0; i < neighbors.size; i++) {
                    if ((marks.get(neighbors.items[i]) & otherSide) != 0) {
                        marks.put(neighbors.items[i], mark);
                        meetings.add(neighbors.items[i]);
                    }
                }
            }
        }
        levelEnd = marks.words.size;
    }
}
