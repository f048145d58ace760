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

    static WordFile read(String name, String text) {
        return read(name, text.getBytes(UTF_8), NO_SETTINGS);
    }

    static WordFile read(String name, byte[] bytes, ListSettings settings) {
        return WordFile.read(TextFile.decode(name, bytes, null, 64), settings, false, word -> true);
    }
}
