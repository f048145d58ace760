package io.wordladder.dictionary.file;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.wordladder.engine.words.Language;
import java.util.Map;

/** Reads word files that are given as text or bytes. */
final class Samples {
    static final ListSettings NO_SETTINGS = settings(Language.NONE, null, null, null);

    private Samples() {}

    static ListSettings settings(Language language, Ranking ranking, Bands bands, String wordColumn) {
        return new ListSettings("list", language, ranking, bands, wordColumn, Map.of());
    }

    /** A word of letters alone for each number. Among numbers of equal length, the words are in their order. */
    static String word(int number) {
        StringBuilder word = new StringBuilder("w");
        Integer.toString(number).chars().forEach(digit -> word.append((char) (digit - '0' + 'a')));
        return word.toString();
    }

    static WordFile read(String name, String text) {
        return read(name, text.getBytes(UTF_8), NO_SETTINGS);
    }

    static WordFile read(String name, byte[] bytes, ListSettings settings) {
        return WordFile.read(TextFile.decode(name, bytes, null, 64), settings, false, word -> true);
    }
}
