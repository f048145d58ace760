package io.wordladder.dictionary.file;

import io.wordladder.engine.words.Language;
import org.jspecify.annotations.Nullable;

/**
 * How the operator wants one list's file to be read. Each is null if it is not set.
 *
 * @param wordColumn a column's name, its number from 1, or "all"
 */
public record ListSettings(
        Language language,
        @Nullable Ranking ranking,
        @Nullable Bands bands,
        @Nullable String wordColumn) {
    public static final ListSettings NONE = new ListSettings(Language.NONE, null, null, null);

    public ListSettings withoutWordColumn() {
        return new ListSettings(language, ranking, bands, null);
    }
}
