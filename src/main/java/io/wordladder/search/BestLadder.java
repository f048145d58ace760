package io.wordladder.search;

import io.wordladder.index.Subgraph;

/**
 * The one ladder that answers a question.
 *
 * @param ladder the best that the rules allow
 * @param shortest a shortest one when hidden words are allowed too
 */
public record BestLadder(Ladder ladder, Ladder shortest) {
    /**
     * Leaving hidden words out slows a search, and few ladders have one. So this searches with them first, and again without
     * them only if the best ladder has one.
     */
    public static BestLadder of(Subgraph subgraph, String begin, String target, boolean fewestRareWords) {
        ShortestLadders shortest = BidirectionalBfs.search(new SearchGraph(subgraph.showingHidden(), begin, target));
        Ladder best = fewestRareWords ? shortest.commonest() : shortest;
        if (best.passesAWordHiddenIn(subgraph)) {
            ShortestLadders around = BidirectionalBfs.search(new SearchGraph(subgraph, begin, target));
            best = fewestRareWords ? around.commonest() : around;
        }
        return new BestLadder(best, shortest);
    }

    /** Whether hidden words would give a shorter ladder, or the only one. */
    public boolean isBeaten() {
        return shortest.found() && (!ladder.found() || shortest.steps() < ladder.steps());
    }
}
