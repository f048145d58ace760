package io.wordladder.engine.model;

import org.jspecify.annotations.Nullable;

/**
 * A word from which the rules allow no move.
 *
 * @param hasNeighbors whether any listed word is one move from it
 * @param nearest of those that are not hidden, the one that the rules come closest to allowing, if there is one
 */
public record DeadEnd(boolean hasNeighbors, @Nullable Neighbor nearest) {
    public record Neighbor(String word, int rarity, boolean isAvoided) {}
}
