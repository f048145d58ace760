package io.wordladder.dictionary.file;

import io.wordladder.words.Language;
import org.jspecify.annotations.Nullable;

/**
 * What the operator has said about one list.
 *
 * @param ranking null if it is not set
 */
public record ListSettings(Language language, @Nullable Ranking ranking) {
    public static final ListSettings NONE = new ListSettings(Language.NONE, null);
}
