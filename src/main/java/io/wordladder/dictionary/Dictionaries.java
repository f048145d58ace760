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

/** The named lists: the two bundled English ones, and one for each word file in the operator's folder. */
public final class Dictionaries {
    public static final String DEFAULT = "en";

    private static final Logger LOG = LoggerFactory.getLogger(Dictionaries.class);

    /** Hidden files, such as the "._" twins that a Mac leaves, are not word files. */
    private static final Pattern WORD_FILE = Pattern.compile("([^.].*)\\.(txt|csv|tsv)", Pattern.DOTALL);

    private final SortedMap<String, Listing> byName = new TreeMap<>(Words.ALPHABETICAL);
    private long bytesFromFiles;

    public Dictionaries(@Nullable Path folder, int maxWordLength) {
        if (folder != null) {
            loadFolder(folder, maxWordLength);
        }
        if (!byName.containsKey(DEFAULT)) {
            add(Bundled.EN.get().listing(), "bundled");
        }
        if (!byName.containsKey(Bundled.EN_US.name())) {
            add(Bundled.EN_US, "bundled; it is indexed when it is first asked for");
        }
    }

    /** Indexes the default list on another core while the rest of the service starts. */
    public static void prepareEnglish() {
        new Thread(() -> Objects.requireNonNull(Bundled.EN.get()), "english").start();
    }

    /** The dictionary with this normalised name, if there is one. */
    public @Nullable Dictionary find(String name) {
        Listing listing = byName.get(name);
        return listing == null ? null : listing.dictionary().get();
    }

    /** All dictionaries, sorted by name. */
    public Collection<Listing> all() {
        return Collections.unmodifiableCollection(byName.values());
    }

    /** About how much heap they hold now. */
    public long bytes() {
        return bytesFromFiles + Bundled.BYTES.get();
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
            WordFile words = new WordFile(file.toString(), read(file), maxWordLength);
            Dictionary dictionary = new Dictionary(name, words);
            bytesFromFiles += dictionary.graph().bytes();
            add(dictionary.listing(), "from " + file + "; " + words.remarks());
        }
    }

    private void add(Listing dictionary, String origin) {
        byName.put(dictionary.name(), dictionary);
        LOG.info("Dictionary {}: {} words, {}", Quote.of(dictionary.name()), dictionary.wordCount(), origin);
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

    private static byte[] read(Path file) {
        try {
            return Files.readAllBytes(file);
        } catch (IOException unreadable) {
            throw new WordFileException(file.toString(), "the file cannot be read", "Let the service's user read it.");
        }
    }
}
