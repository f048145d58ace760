package io.wordladder.engine.model;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The ladders that fit some rungs.
 *
 * @param more whether others fit too
 * @param unlisted the given words that the list lacks
 * @param obstacle why none fits, or null if one does
 */
public record Filling(
        List<List<String>> ladders,
        boolean more,
        List<String> unlisted,
        @Nullable Obstacle obstacle) {
    /**
     * Why no ladder fits.
     *
     * @param rung the index of the first rung that cannot be reached
     * @param fewestSteps the fewest moves between the ends, or null unless both are given and some ladder joins them
     * @param fitsWithHidden whether a ladder is known to fit if it may have hidden words
     */
    public record Obstacle(int rung, @Nullable Integer fewestSteps, boolean fitsWithHidden) {}
}
