package io.wordladder.dictionary.file;

import java.util.List;
import java.util.Set;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * One way to read a file.
 *
 * @param name what the start-up line calls it
 * @param items the file's lines, or whatever else holds one entry each
 * @param reader gives an item's entry, or null if it holds none; throws a {@link WordFileException} if it is faulty
 */
record Shape<T>(String name, List<T> items, Function<T, @Nullable Entry> reader, Set<Trait> traits) {
    enum Trait {
        /** The numbers are rarities. */
        RARITIES,
        /** No header says what the numbers are. */
        UNNAMED_NUMBERS,
        /** A column marks the ends for puzzles. */
        PUZZLE_ENDS,
        /** This is format version 1. A flawless file of whole numbers in it must keep its hash in every release. */
        VERSION_1
    }

    Shape(String name, List<T> items, Function<T, @Nullable Entry> reader) {
        this(name, items, reader, Set.of());
    }
}
