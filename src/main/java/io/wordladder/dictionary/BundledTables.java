package io.wordladder.dictionary;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.wordladder.engine.model.Ends;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.springframework.core.io.ClassPathResource;
import org.springframework.util.function.SingletonSupplier;

/** The tables that come with both bundled lists. Those that only some routes need are read when they are first asked for. */
final class BundledTables {
    private static final Supplier<List<String>> NOT_FOR_SCHOOL =
            SingletonSupplier.of(() -> words("not-for-school.txt"));

    private static final Supplier<List<Ends>> RELATED = SingletonSupplier.of(() -> lines("related.txt")
            .map(line -> line.split(" ", 2))
            .map(pair -> new Ends(pair[0], pair[1]))
            .toList());

    private static final Supplier<Map<String, String>> CLUES = SingletonSupplier.of(() -> lines("clues.txt")
            .map(line -> line.split("\\|", 2))
            .collect(Collectors.toUnmodifiableMap(cells -> cells[0], cells -> cells[1])));

    private BundledTables() {}

    static List<String> hiddenWords() {
        return words("hidden.txt");
    }

    /** The words for alcohol, tobacco, drugs and guns. */
    static List<String> notForSchool() {
        return NOT_FOR_SCHOOL.get();
    }

    /** Pairs of related words, each in its natural order. */
    static List<Ends> relatedPairs() {
        return RELATED.get();
    }

    static Map<String, String> clues() {
        return CLUES.get();
    }

    /** The clues that are neither for one of these words nor have one in their text. */
    static Map<String, String> cluesWithout(Set<String> hidden) {
        Map<String, String> kept = new HashMap<>(clues());
        kept.entrySet()
                .removeIf(clue -> hidden.contains(clue.getKey())
                        || Stream.of(clue.getValue().toLowerCase(Locale.ROOT).split("[^a-z]+"))
                                .anyMatch(hidden::contains));
        return kept;
    }

    static byte[] read(String file) {
        try {
            return new ClassPathResource("dictionaries/" + file).getContentAsByteArray();
        } catch (IOException missing) {
            throw new UncheckedIOException(missing);
        }
    }

    private static List<String> words(String file) {
        return lines(file).flatMap(line -> Stream.of(line.split(" "))).toList();
    }

    /** Leaves out blank lines, and comments, which start with #. */
    private static Stream<String> lines(String file) {
        return new String(read(file), UTF_8).lines().filter(line -> !line.isEmpty() && !line.startsWith("#"));
    }
}
