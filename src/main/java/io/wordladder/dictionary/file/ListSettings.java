package io.wordladder.dictionary.file;

import io.wordladder.engine.words.Language;
import org.jspecify.annotations.Nullable;

/**
 * How the operator wants one list's file to be read.
 *
 * @param ranking null if it is not set
 * @param bands null if they are not set
 */
public record ListSettings(
        Language language,
        @Nullable Ranking ranking,
        @Nullable Bands bands) {
    public static final ListSettings NONE = new ListSettings(Language.NONE, null, null);
}
