package io.wordladder.engine.search;

import io.wordladder.engine.index.IntList;
import io.wordladder.engine.index.Marks;
import io.wordladder.engine.index.Neighbors;
import io.wordladder.engine.index.Workspace;

/**
 * A breadth-first search from one word, grown a level at a time. It marks each word with its side and its distance, so
 * two frontiers can share one workspace and notice when they meet.
 */
final class Frontier {
    // The side is in the two low bits of a mark.
    static final int FORWARD = 1;
    static final int BACKWARD = 2;

    private final SearchGraph graph;
    private final Marks marks;
    private final Neighbors neighbors;
    private final int side;
    private final int otherSide;

    /** All words that either side has marked. This side's newest level is a range of it. */
    private final IntList queue;

    private int levelStart;
    private int levelEnd;

    int depth;

    Frontier(SearchGraph graph, Workspace workspace, int side, int start) {
        this.graph = graph;
        this.side = side;
        otherSide = side == FORWARD ? BACKWARD : FORWARD;
        marks = workspace.marks();
        neighbors = workspace.neighbors();
        queue = marks.markedWords();
        levelStart = queue.size();
        // Marking a word also puts it on the queue.
        marks.put(start, mark(0));
        levelEnd = queue.size();
    }

    /** The mark that this side gives to words at a distance. */
    int mark(int distance) {
        return distance << 2 | side;
    }

    int levelSize() {
        return levelEnd - levelStart;
    }

    /** The words of the newest level. */
    int[] level() {
        return queue.toArray(levelStart, levelEnd);
    }

    /**
     * Grows by one level: lists the neighbours of the newest level, and marks those that are new. A neighbour that has
     * {@code otherMark} is in the other side's newest level, so the sides meet there, and it is added to
     * {@code meetings}. After the first meeting no more words are marked, since the search will not grow again.
     */
    void grow(int otherMark, IntList meetings) {
        int mark = mark(++depth);
        int next = levelStart;
        levelStart = queue.size();
        while (next < levelEnd) {
            next = graph.listNeighbors(queue, next, levelEnd, neighbors);
            // putNew puts the new words on the queue, and returns the marks that the others had, joined by OR.
            boolean mayMeet = !meetings.isEmpty() || (marks.putNew(neighbors, mark) & otherSide) != 0;
            if (mayMeet) {
                marks.replace(neighbors, otherMark, mark, meetings);
            }
        }
        levelEnd = queue.size();
    }

    /** Whether growing would make the sides meet. It marks nothing, and neither side may grow afterwards. */
    boolean touchesTheOtherSide() {
        for (int next = levelStart; next < levelEnd; ) {
            next = graph.listNeighbors(queue, next, levelEnd, neighbors);
            if ((marks.joined(neighbors) & otherSide) != 0) {
                return true;
            }
        }
        return false;
    }
}
