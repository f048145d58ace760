package io.wordladder.dictionary.file;

import org.jspecify.annotations.Nullable;

/**
 * What a file says about one word, as it is written there.
 *
 * @param number its count, score or rarity, if the file gives one
 */
record Entry(Line line, String word, @Nullable String number, boolean puzzleEnd) {
    Entry(Line line, String word, @Nullable String number) {
        this(line, word, number, false);
    }
}
