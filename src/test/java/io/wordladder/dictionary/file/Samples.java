package io.wordladder.dictionary.file;

import static java.nio.charset.StandardCharsets.UTF_8;

/** Reads word files that are given as text or bytes. */
final class Samples {
    private Samples() {}

    static WordFile read(String name, String text) {
        return read(name, text.getBytes(UTF_8), ListSettings.NONE);
    }

    static WordFile read(String name, byte[] bytes, ListSettings settings) {
        return WordFile.read(TextFile.decode(name, bytes, null, 64), settings, word -> true);
    }
}
