package io.wordladder.dictionary;

import io.wordladder.dictionary.file.WordFile;
import io.wordladder.dictionary.file.WordFileException;
import io.wordladder.guard.Quote;
import io.wordladder.words.Words;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collection;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.core.io.ClassPathResource;
import org.springframework.core.io.FileSystemResource;
import org.springframework.core.io.Resource;

/** The named lists: the bundled English one, and one for each word file in the operator's folder. */
public final class Dictionaries {
    public static final String DEFAULT = "en";

    private static final Logger LOG = LoggerFactory.getLogger(Dictionaries.class);

    /** Hidden files, such as the "._" twins that a Mac leaves, are not word files. */
    private static final Pattern WORD_FILE = Pattern.compile("([^.].*)\\.(txt|csv|tsv)", Pattern.DOTALL);

    private final SortedMap<String, Dictionary> byName = new TreeMap<>(Words.ALPHABETICAL);

    /** The JVM indexes the bundled list once, when this class is first used, on whichever thread that is. */
    static final class English {
        // A lowered word-length limit is for callers and their files, and must not stop the start-up.
        static final Dictionary DICTIONARY = new Dictionary(
                DEFAULT,
                new WordFile("en.csv", read("en.csv", new ClassPathResource("dictionaries/en.csv")), Words.MAX_LENGTH));
    }

    public Dictionaries(@Nullable Path folder, int maxWordLength) {
        if (folder != null) {
            loadFolder(folder, maxWordLength);
        }
        if (!byName.containsKey(DEFAULT)) {
            add(English.DICTIONARY, "bundled");
        }
    }

    /** Indexes the bundled list on another core while the rest of the service starts. */
    public static void prepareEnglish() {
        new Thread(() -> Objects.requireNonNull(English.DICTIONARY), "english").start();
    }

    /** The dictionary with this normalised name, if there is one. */
    public @Nullable Dictionary find(String name) {
        return byName.get(name);
    }

    /** All dictionaries, sorted by name. */
    public Collection<Dictionary> all() {
        return Collections.unmodifiableCollection(byName.values());
    }

    /** About how much heap they hold. The bundled list is held even where a file replaces it. */
    public long bytes() {
        return Stream.concat(all().stream(), Stream.of(English.DICTIONARY))
                .distinct()
                .mapToLong(dictionary -> dictionary.graph().bytes())
                .sum();
    }

    private void loadFolder(Path folder, int maxWordLength) {
        Map<String, Path> fileOfName = new HashMap<>();
        for (Path file : list(folder)) {
            Matcher matcher =
                    WORD_FILE.matcher(Words.normalize(file.getFileName().toString()));
            if (!matcher.matches() || Files.isDirectory(file)) {
                continue;
            }
            String name = Words.trim(matcher.group(1));
            Path twin = fileOfName.put(name, file);
            if (twin != null) {
                throw new WordFileException(
                        twin + " and " + file,
                        "both would be the dictionary " + Quote.of(name),
                        "Rename or remove one of them.");
            }
            WordFile words =
                    new WordFile(file.toString(), read(file.toString(), new FileSystemResource(file)), maxWordLength);
            add(new Dictionary(name, words), "from " + file + "; " + words.remarks());
        }
    }

    private void add(Dictionary dictionary, String origin) {
        byName.put(dictionary.name(), dictionary);
        LOG.info(
                "Dictionary {}: {} words, {}",
                Quote.of(dictionary.name()),
                dictionary.graph().size(),
                origin);
    }

    private static List<Path> list(Path folder) {
        try (Stream<Path> files = Files.list(folder)) {
            return files.sorted().toList();
        } catch (IOException unreadable) {
            throw new WordFileException(
                    folder.toString(),
                    "this is not a folder that can be read",
                    "Point ladder.dictionary-dir at a folder that the service's user may read.");
        }
    }

    private static byte[] read(String name, Resource file) {
        try {
            return file.getContentAsByteArray();
        } catch (IOException unreadable) {
            throw new WordFileException(name, "the file cannot be read", "Let the service's user read it.");
        }
    }
}
