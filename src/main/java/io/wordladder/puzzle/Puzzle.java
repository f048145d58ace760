package io.wordladder.puzzle;

import io.wordladder.search.ShortestLadders;

/**
 * A drawn puzzle. Both sets of ladders have the same steps, which is what makes it fair.
 *
 * @param common its shortest ladders within the order's rarity
 * @param all its shortest ladders over the whole dictionary
 */
public record Puzzle(ShortestLadders common, ShortestLadders all) {}
