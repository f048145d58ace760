package io.wordladder.dictionary.file;

import java.util.List;
import java.util.Set;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * A file as one {@link Format} sees it.
 *
 * @param rows the file's lines, or whatever else holds one entry each
 * @param reader gives what a row holds, or null if it holds nothing
 * @param header the row that names the columns, if there is one
 */
record Layout<T>(
        List<T> rows,
        Function<T, @Nullable Item> reader,
        @Nullable Header header,
        Set<Trait> traits) {
    enum Trait {
        /** No header says what the numbers are. */
        UNNAMED_NUMBERS,

        /** This is format version 1. A flawless file of whole numbers in it must keep its hash in every release. */
        VERSION_1
    }

    Layout(List<T> rows, Function<T, @Nullable Item> reader) {
        this(rows, reader, null, Set.of());
    }
}
