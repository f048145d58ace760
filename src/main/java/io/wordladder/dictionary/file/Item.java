package io.wordladder.dictionary.file;

import org.jspecify.annotations.Nullable;

/** What one line of a word file holds, or one element of a JSON file. */
sealed interface Item {
    /**
     * A word, as the file writes it.
     *
     * @param number its count, score or rarity, if the file gives one
     */
    record Entry(Line line, String word, @Nullable String number, boolean puzzleEnd) implements Item {
        Entry(Line line, String word, @Nullable String number) {
            this(line, word, number, false);
        }
    }

    /** Why a line cannot be read. */
    record Fault(Line line, String problem, String remedy) implements Item {
        WordFileException refusal() {
            return new WordFileException(line.file(), line.number(), problem, remedy);
        }
    }
}
