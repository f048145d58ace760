package io.wordladder.search;

import io.wordladder.index.Subgraph;
import io.wordladder.words.Rarity;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** One ladder, or the lack of one. */
public class Ladder {
    /** Why there is no ladder. */
    public enum Reason {
        TARGET_NOT_IN_WORDS,
        NOT_CONNECTED
    }

    final SearchGraph graph;
    final @Nullable Rung first;

    Ladder(SearchGraph graph, @Nullable Rung first) {
        this.graph = graph;
        this.first = first;
    }

    public boolean found() {
        return first != null;
    }

    /** Why there is no ladder, or null if there is one. */
    public @Nullable Reason reason() {
        return found() ? null : graph.reasonForNoLadder();
    }

    public SearchGraph searchGraph() {
        return graph;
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

    /** The rare words between the first and the last, in their order. */
    public List<String> rareWords() {
        List<String> rare = new ArrayList<>();
        for (Rung rung = first == null ? null : first.next; rung != null; rung = rung.next) {
            if (graph.rarityOnTheWay(rung.word) >= Rarity.RARE) {
                rare.add(graph.word(rung.word));
            }
        }
        return List.copyOf(rare);
    }

    /** Whether a word between the first and the last is one that the subgraph hides. */
    boolean passesAWordHiddenIn(Subgraph subgraph) {
        for (Rung rung = first == null ? null : first.next; rung != null; rung = rung.next) {
            if (!graph.isEnd(rung.word) && subgraph.hides(rung.word)) {
                return true;
            }
        }
        return false;
    }
}
