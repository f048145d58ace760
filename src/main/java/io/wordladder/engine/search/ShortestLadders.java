package io.wordladder.engine.search;

import io.wordladder.engine.index.Subgraph;
import io.wordladder.engine.model.CountTooLargeException;
import io.wordladder.engine.model.Puzzle;
import io.wordladder.engine.model.Rarity;
import java.math.BigInteger;
import java.util.Comparator;
import java.util.List;
import java.util.function.IntPredicate;
import org.jspecify.annotations.Nullable;

/**
 * The result of a {@link BidirectionalBfs}: all shortest ladders. Taken as one {@link LinkedLadder}, it is the one
 * whose rarities have the least sum, and then the alphabetically first.
 */
public final class ShortestLadders extends LinkedLadder {
    private static final int DIGITS_OF_AN_INT = 10;

    /** These run level by level, from the target back to the first word. There are none if there is no ladder. */
    private final Rungs rungs;

    private @Nullable LadderGraph wordsAndMoves;
    private @Nullable RankedLadders ranked;

    ShortestLadders(SearchGraph graph, Rungs rungs) {
        super(graph, rungs.size() == 0 ? null : rungs.get(rungs.size() - 1));
        this.rungs = rungs;
    }

    /** Every word and move of these ladders. */
    public LadderGraph graph() {
        wordsAndMoves = wordsAndMoves == null ? new LadderGraph(graph, rungs) : wordsAndMoves;
        return wordsAndMoves;
    }

    /** These ladders, counted and in alphabetical order. */
    public RankedLadders ranked() {
        if (ranked == null) {
            int maxDigits = graph.budget().maxCountDigits();
            ranked = RankedLadders.of(graph(), maxDigits).orElseThrow(() -> new CountTooLargeException(maxDigits));
        }
        return ranked;
    }

    /**
     * Whether there are at least so many of these ladders, of which there must be one. It works however many there are.
     */
    public boolean hasAtLeast(int ways) {
        return ways == 1
                || RankedLadders.of(graph(), DIGITS_OF_AN_INT)
                        .map(all -> all.count().longValueExact() >= ways)
                        .orElse(true);
    }

    /** These ladders as the solutions of a puzzle. There must be one. */
    public Puzzle asPuzzle() {
        BigInteger ways = ranked().count();
        Subgraph allowed = graph.subgraph;
        ShortestLadders any =
                allowed.barsNothing() ? this : BidirectionalBfs.search(graph.within(allowed.withEveryWord()));
        // If other words add no rung, the ladders are the same ones, and need not be counted again.
        boolean areTheSame = any.steps() == steps() && any.rungs.size() == rungs.size();
        return new Puzzle(path(), any.steps(), areTheSame ? ways : any.ranked().count(), ways);
    }

    /**
     * The ladder between the same two words that has the fewest rare words, as {@link BidirectionalDijkstra} defines
     * it. Most often it has none at all, and then a breadth-first search finds it sooner.
     */
    public LinkedLadder commonest() {
        if (first == null || !passes(word -> graph.rarityOnTheWay(word) >= Rarity.RARE)) {
            return this;
        }
        if (graph.rarityOnTheWay(first.word) < Rarity.RARE) {
            LinkedLadder common = BidirectionalBfs.search(graph.withMaxRarity(Rarity.RARE - 1), first.word);
            if (common.found()) {
                return common;
            }
        }
        return BidirectionalDijkstra.search(graph, first.word);
    }

    /** The heap that these ladders hold, without their views. */
    long bytes() {
        return (long) Rung.BYTES * rungs.size();
    }

    /** The wanted ones of these ladders' second words: commonest first, then alphabetical. */
    List<String> nextWords(IntPredicate isWanted) {
        int stepsLeft = steps() - 1;
        return rungs.asList().stream()
                .filter(rung -> rung.stepsLeft == stepsLeft && isWanted.test(rung.word))
                .map(rung -> rung.word)
                .sorted(Comparator.comparingInt(graph::rarity).thenComparing(graph::compare))
                .map(graph::word)
                .toList();
    }
}
