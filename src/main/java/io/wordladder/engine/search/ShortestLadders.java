package io.wordladder.engine.search;

import io.wordladder.engine.model.CountTooLargeException;
import io.wordladder.engine.model.Rarity;
import java.util.Comparator;
import java.util.List;

/**
 * The result of a {@link BidirectionalBfs}: all shortest ladders. Taken as one {@link LinkedLadder}, it is the one whose
 * rarities have the least sum, and then the alphabetically first.
 */
public final class ShortestLadders extends LinkedLadder {
    /** These run level by level, from the target back to the first word. There are none if there is no ladder. */
    private final Rungs rungs;

    ShortestLadders(SearchGraph graph, Rungs rungs) {
        super(graph, rungs.size() == 0 ? null : rungs.get(rungs.size() - 1));
        this.rungs = rungs;
    }

    /** Whether the rules of the search barred no word. */
    public boolean searchedEveryWord() {
        return graph.subgraph.barsNothing();
    }

    /** Every word and move of these ladders. */
    public LadderGraph graph() {
        return new LadderGraph(graph, rungs);
    }

    /** These ladders, counted and in alphabetical order. */
    public RankedLadders ranked() {
        return RankedLadders.of(graph(), graph.budget().maxCountDigits()).orElseThrow(CountTooLargeException::new);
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

    /** The second words of these ladders: commonest first, then alphabetical. */
    List<String> nextWords() {
        int stepsLeft = steps() - 1;
        return rungs.asList().stream()
                .filter(rung -> rung.stepsLeft == stepsLeft)
                .map(rung -> rung.word)
                .sorted(Comparator.comparingInt(graph::rarity).thenComparing(graph::compare))
                .map(graph::word)
                .toList();
    }
}
