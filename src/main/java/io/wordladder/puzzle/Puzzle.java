package io.wordladder.puzzle;

import io.wordladder.search.ShortestLadders;

/**
 * A puzzle's shortest ladders through words that may be drawn, and through all. It is fair, so their steps are equal.
 */
public record Puzzle(ShortestLadders common, ShortestLadders all) {}
