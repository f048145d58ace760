package io.wordladder.engine.model;

import java.math.BigInteger;
import java.util.List;

/**
 * A puzzle, with its solution.
 *
 * @param path the best solution through words that may be drawn
 * @param par the fewest moves through any words. In a drawn puzzle, the path has that many.
 * @param count the number of shortest solutions through any words
 * @param ways the number of solutions that are as short as the path, and keep to words that may be drawn
 */
public record Puzzle(List<String> path, int par, BigInteger count, BigInteger ways) {
    public String begin() {
        return path.get(0);
    }

    public String target() {
        return path.get(steps());
    }

    public int steps() {
        return path.size() - 1;
    }
}
