package io.wordladder.search;

import io.wordladder.index.IntList;
import io.wordladder.index.Marks;
import io.wordladder.index.Neighbors;
import io.wordladder.index.Workspace;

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

    // The newest level is this range of the marked words.
    int levelStart;
    int levelEnd;

    int depth;

    Frontier(SearchGraph graph, Workspace workspace, int side, int start) {
        this.graph = graph;
        this.side = side;
        marks = workspace.marks;
        neighbors = workspace.neighbors;
        levelStart = marks.words.size;
        marks.put(start, mark(0));
        levelEnd = marks.words.size;
    }

    /** The mark that this side gives to words at a distance. */
    int mark(int distance) {
        return distance << 2 | side;
    }

    int levelSize() {
        return levelEnd - levelStart;
    }

    /**
     * Grows by one level. Words of the other side's newest level, which have {@code otherMark}, are added to
     * {@code meetings}. Once there is one this is the last level, and its other words are of no use.
     */
    void grow(int otherMark, IntList meetings) {
        int otherSide = side ^ (FORWARD | BACKWARD);
        int mark = mark(++depth);
        int next = levelStart;
        levelStart = marks.words.size;
        while (next < levelEnd) {
            next = graph.listNeighbors(marks.words, next, levelEnd, neighbors);
            if (meetings.size > 0 || (marks.putNew(neighbors, mark) & otherSide) != 0) {
                marks.replace(neighbors, otherMark, mark, meetings);
            }
        }
        levelEnd = marks.words.size;
    }
}
