package io.wordladder.engine.search;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.function.IntPredicate;
import org.jspecify.annotations.Nullable;

/** One ladder as a chain of rungs, or the lack of one. */
public class LinkedLadder {
    final SearchGraph graph;
    final @Nullable Rung first;

    LinkedLadder(SearchGraph graph, @Nullable Rung first) {
        this.graph = graph;
        this.first = first;
    }

    public boolean found() {
        return first != null;
    }

    /** The number of moves, or 0 if there is no ladder. */
    public int steps() {
        return first == null ? 0 : first.stepsLeft;
    }

    /** The words from first to last. There are none if there is no ladder. */
    public List<String> path() {
        List<String> path = new ArrayList<>(steps() + 1);
        for (Rung rung = first; rung != null; rung = rung.next) {
            path.add(graph.word(rung.word));
        }
        return Collections.unmodifiableList(path);
    }

    /** Whether it passes a hidden word of a graph that has those as a last resort. */
    public boolean needsALastResort() {
        return first != null && first.raritySum >= SearchGraph.RARITY_OF_A_LAST_RESORT;
    }

    /** Whether a word after the first passes the test. */
    boolean passes(IntPredicate test) {
        for (Rung rung = first == null ? null : first.next; rung != null; rung = rung.next) {
            if (test.test(rung.word)) {
                return true;
            }
        }
        return false;
    }
}
