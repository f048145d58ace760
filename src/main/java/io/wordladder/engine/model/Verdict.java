package io.wordladder.engine.model;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The verdict on a player's words so far.
 *
 * @param mistake the first one, if any
 * @param steps the legal moves before it
 * @param shortestSteps the fewest moves from begin, or null if there is no ladder
 * @param remainingSteps the fewest moves from the last legal word, or null if there is no ladder
 * @param hints every next word on a shortest way from the last legal word: commonest first, then alphabetical
 * @param hintedPath the ladder from the last legal word that has the fewest rare words, and no vetoed or hidden one
 */
public record Verdict(
        @Nullable Mistake mistake,
        int steps,
        @Nullable Integer shortestSteps,
        @Nullable Integer remainingSteps,
        List<String> hints,
        List<String> hintedPath) {
    public boolean solved() {
        return mistake == null && remainingSteps != null && remainingSteps == 0;
    }
}
