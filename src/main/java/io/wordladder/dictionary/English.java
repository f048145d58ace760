package io.wordladder.dictionary;

import io.wordladder.dictionary.file.WordFile;
import io.wordladder.words.Words;
import java.io.IOException;
import java.io.UncheckedIOException;
import org.springframework.core.io.ClassPathResource;

/** The bundled dictionary. The JVM indexes it once, when this class is first used, on whichever thread that is. */
final class English {

    static final Dictionary DICTIONARY = load();

    private English() {}

    private static Dictionary load() {
        try {
            byte[] bytes = new ClassPathResource("dictionaries/en.csv").getContentAsByteArray();
            // A lowered word-length limit is for callers and their files, and must not stop the start-up.
            WordFile file = new WordFile("en.csv", bytes, Words.MAX_LENGTH);
            return new Dictionary(Dictionaries.DEFAULT, file.words(), file::rarity);
        } catch (IOException missing) {
            throw new UncheckedIOException(missing);
        }
    }
}
