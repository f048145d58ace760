package io.wordladder.dictionary.edit;

import io.wordladder.dictionary.file.WordFileException;
import java.nio.file.Path;
import java.util.Locale;
import java.util.function.Function;

/** The settings of a list that name a file, in the order in which they apply. */
public enum Edit {
    SPELLING,
    REMOVE,
    ADD,
    HIDE;

    /**
     * The file that such a setting names.
     *
     * @param key the setting's whole name, for messages
     */
    public record Source(String key, Path file) {
        /** Runs something that reads the file, and puts the setting's name before any fault. */
        <T> T read(Function<Path, T> reader) {
            try {
                return reader.apply(file);
            } catch (WordFileException unusable) {
                throw unusable.inSetting(key);
            }
        }
    }

    /** As a setting gives it. */
    public String label() {
        return name().toLowerCase(Locale.ROOT);
    }
}
