package io.wordladder.dictionary;

import io.wordladder.dictionary.file.ListSettings;
import io.wordladder.dictionary.file.WordFile;
import io.wordladder.words.Language;
import io.wordladder.words.Words;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.Supplier;
import org.springframework.core.io.ClassPathResource;
import org.springframework.util.function.SingletonSupplier;

/** The dictionaries in the jar. Each is indexed once, by the first thread that needs it. Neither may ever change. */
final class Bundled {
    static final Supplier<Dictionary> EN = SingletonSupplier.of(() -> load("en", Language.NONE));

    // These let en-us be listed without being read. A test holds them to the file.
    private static final int US_WORD_COUNT = 116_464;
    private static final String US_SHA256 = "2bed683dd3f9912b4764403f0a72922e7ae45a21a3edfd0acfff47305b104734";

    static final Listing EN_US = new Listing(
            "en-us",
            US_WORD_COUNT,
            US_SHA256,
            Language.ENGLISH,
            SingletonSupplier.of(() -> load("en-us", Language.ENGLISH)));

    /** The heap that those which have been indexed hold. */
    static final AtomicLong BYTES = new AtomicLong();

    private Bundled() {}

    static Dictionary load(String name, Language language) {
        try {
            byte[] bytes = new ClassPathResource("dictionaries/" + name + ".csv").getContentAsByteArray();
            // A lowered word-length limit is for callers and their files, and must not stop the start-up.
            WordFile file = WordFile.read(name + ".csv", bytes, new ListSettings(language, null), Words.MAX_LENGTH);
            Dictionary dictionary = new Dictionary(name, file, language);
            BYTES.addAndGet(dictionary.graph().bytes());
            return dictionary;
        } catch (IOException missing) {
            throw new UncheckedIOException(missing);
        }
    }
}
