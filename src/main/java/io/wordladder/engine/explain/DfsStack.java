package io.wordladder.engine.explain;

import io.wordladder.engine.model.Budget;
import io.wordladder.engine.model.HeapSize;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.Iterator;
import java.util.List;

/** The stack of a depth-first search. It charges a budget whenever it is deeper than it has been before. */
final class DfsStack {
    /** A word on the current ladder, and those of its neighbours that have not been tried yet. */
    record Frame(Visit visit, Iterator<String> untried) {}

    /** A frame has its visit, an iterator, and an entry in the set of words on the ladder. */
    private static final int BYTES_PER_FRAME = Visit.BYTES + 3 * HeapSize.SMALL_OBJECT;

    private final Deque<Frame> frames = new ArrayDeque<>();
    private final Budget budget;
    private int deepest;

    DfsStack(Budget budget) {
        this.budget = budget;
    }

    void push(Visit visit, List<String> neighbors) {
        frames.push(new Frame(visit, neighbors.iterator()));
        if (frames.size() > deepest) {
            deepest++;
            budget.reserve(BYTES_PER_FRAME);
        }
    }

    Frame top() {
        return frames.element();
    }

    Frame pop() {
        return frames.pop();
    }

    boolean isEmpty() {
        return frames.isEmpty();
    }
}
