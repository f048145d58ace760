package io.wordladder.engine.model;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The single puzzle that a game asks for.
 *
 * @param begin a fixed first word of that length, if the game has one
 * @param target a fixed last word, if the game has one and no fixed first word
 * @param veto words that the puzzle must not show, beside the hidden ones. A fixed end is exempt.
 */
public record PuzzleOrder(
        int length,
        int steps,
        int maxRarity,
        String seed,
        @Nullable String begin,
        @Nullable String target,
        boolean showHidden,
        List<String> veto) {}
