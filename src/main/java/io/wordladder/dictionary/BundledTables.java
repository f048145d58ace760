package io.wordladder.dictionary;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.wordladder.engine.model.Ends;
import io.wordladder.engine.words.Language;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.springframework.core.io.ClassPathResource;
import org.springframework.util.function.SingletonSupplier;

/**
 * The tables that come with both bundled lists. Those that only some routes need are read when they are first asked
 * for.
 */
final class BundledTables {

    /** The words for alcohol, tobacco, drugs and guns. */
    static final Supplier<List<String>> NOT_FOR_SCHOOL = SingletonSupplier.of(() -> words("not-for-school.txt"));

    /** The words that are no obscenities, but that an editor would not set for a family. */
    static final Supplier<List<String>> UNWELCOME = SingletonSupplier.of(() -> words("unwelcome.txt"));

    /** Easy words that a lesson does not bring in by itself, because they are grim or odd. */
    static final Supplier<List<String>> NO_FILLERS = SingletonSupplier.of(() -> words("no-fillers.txt"));

    static final Supplier<List<Ends>> RELATED = SingletonSupplier.of(() ->
            rows("related.txt", " ").map(pair -> new Ends(pair[0], pair[1])).toList());

    private static final Supplier<List<String[]>> CLUES =
            SingletonSupplier.of(() -> rows("clues.txt", "\\|").toList());

    private BundledTables() {}

    static List<String> hiddenWords() {
        return words("hidden.txt");
    }

    /** The clues that are neither for one of the hidden words nor have one in their text. */
    static Clues clues(Language language, Set<String> hidden) {
        Pattern betweenWords = Pattern.compile("[^a-z]+");
        Predicate<String[]> isFit = row -> betweenWords
                .splitAsStream(String.join(" ", row).toLowerCase(Locale.ROOT))
                .noneMatch(hidden::contains);
        Supplier<Map<String, String>> table = () -> CLUES.get().stream()
                .filter(row -> hidden.isEmpty() || isFit.test(row))
                .collect(Collectors.toUnmodifiableMap(row -> language.key(row[0]), row -> row[1]));
        return new Clues(language, SingletonSupplier.of(table), null);
    }

    static byte[] read(String file) {
        try {
            return new ClassPathResource("dictionaries/" + file).getContentAsByteArray();
        } catch (IOException missing) {
            throw new UncheckedIOException(missing);
        }
    }

    private static List<String> words(String file) {
        return rows(file, " ").flatMap(Stream::of).toList();
    }

    /** Leaves out blank lines, and comments, which start with #. */
    private static Stream<String[]> rows(String file, String separator) {
        Stream<String> lines = new String(read(file), UTF_8).lines();
        return lines.filter(line -> !line.isEmpty() && !line.startsWith("#")).map(line -> line.split(separator));
    }
}
