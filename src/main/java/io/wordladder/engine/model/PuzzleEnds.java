package io.wordladder.engine.model;

import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * What a list's editor has said about the ends of puzzles. Each word is spelt as the list spells it.
 *
 * @param marked the good ends, or null if the list does not mark them
 * @param corrected whether single words are good ends. This overrules {@code marked}.
 * @param never the words that are never drawn as an end
 */
public record PuzzleEnds(@Nullable Set<String> marked, Map<String, Boolean> corrected, Set<String> never) {
    public static final PuzzleEnds UNMARKED = new PuzzleEnds(null, Map.of(), Set.of());
}
