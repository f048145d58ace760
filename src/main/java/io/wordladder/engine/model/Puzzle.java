package io.wordladder.engine.model;

import java.math.BigInteger;
import java.util.List;

/**
 * A puzzle, with its solution.
 *
 * @param path the best solution through words that may be drawn
 * @param count the number of shortest solutions through any words
 * @param ways the number of those that keep to words that may be drawn
 */
public record Puzzle(List<String> path, BigInteger count, BigInteger ways) {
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
