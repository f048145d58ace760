package io.wordladder.puzzle;

import io.wordladder.search.ShortestLadders;

/**
 * The solutions of a fair puzzle. Both sets of ladders have the same number of steps.
 *
 * @param drawable the shortest ladders through words that may be drawn
 * @param all the shortest ladders through any words
 */
public record Puzzle(ShortestLadders drawable, ShortestLadders all) {}
