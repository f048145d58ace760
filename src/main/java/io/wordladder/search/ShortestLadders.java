package io.wordladder.search;

import io.wordladder.words.Rarity;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The result of a {@link BidirectionalBfs}: all shortest ladders. Each view of them is a short pass over it. */
public final class ShortestLadders {
    /** Why there is no ladder. */
    public enum Reason {
        TARGET_NOT_IN_WORDS,
        NOT_CONNECTED
    }

    private final SearchGraph graph;

    /** These run level by level, from the target back to the first word. There are none if there is no ladder. */
    private final List<Rung> rungs;

    ShortestLadders(SearchGraph graph, List<Rung> rungs) {
        this.graph = graph;
        this.rungs = rungs;
    }

    public boolean found() {
        return !rungs.isEmpty();
    }

    /** Why there is no ladder, or null if there is one. */
    public @Nullable Reason reason() {
        Reason reason = graph.hasTarget() ? Reason.NOT_CONNECTED : Reason.TARGET_NOT_IN_WORDS;
        return found() ? null : reason;
    }

    /** The moves in each ladder, or 0 if there is none. */
    public int steps() {
        return found() ? rungs.get(rungs.size() - 1).stepsLeft : 0;
    }

    /** The ladder whose rarities have the least sum, and then the alphabetically first. It is empty if there is none. */
    public List<String> path() {
        List<String> path = new ArrayList<>(steps() + 1);
        for (Rung rung = first(); rung != null; rung = rung.next) {
            path.add(graph.word(rung.word));
        }
        return Collections.unmodifiableList(path);
    }

    /** The rare words between the ends of {@link #path}, in its order. */
    public List<String> rareWords() {
        List<String> rare = new ArrayList<>();
        for (Rung rung = first(); rung != null; rung = rung.next) {
            if (!graph.isEnd(rung.word) && graph.rarity(rung.word) >= Rarity.RARE) {
                rare.add(graph.word(rung.word));
            }
        }
        return List.copyOf(rare);
    }

    /** Every word and move of these ladders. */
    public LadderGraph graph() {
        return new LadderGraph(graph, rungs);
    }

    /** The second words of these ladders: commonest first, then alphabetical. */
    List<String> nextWords() {
        int stepsLeft = steps() - 1;
        return rungs.stream()
                .filter(rung -> rung.stepsLeft == stepsLeft)
                .map(rung -> rung.word)
                .sorted(Comparator.comparingInt(graph::rarity).thenComparing(graph::compare))
                .map(graph::word)
                .toList();
    }

    private @Nullable Rung first() {
        return found() ? rungs.get(rungs.size() - 1) : null;
    }

    /** A word on a shortest ladder, with the best way on from it. A record's equals and toString would recurse. */
    static final class Rung {
        /** The heap that a rung takes, with its entry in a list. */
        static final int BYTES = 36;

        final int word;
        final int stepsLeft;

        /** The sum of the rarities from this word to the target. */
        final int cost;

        /** The next rung, or null at the target. */
        final @Nullable Rung next;

        Rung(int word, int rarity, @Nullable Rung next) {
            this.word = word;
            this.next = next;
            stepsLeft = next == null ? 0 : next.stepsLeft + 1;
            cost = rarity + (next == null ? 0 : next.cost);
        }
    }
}
