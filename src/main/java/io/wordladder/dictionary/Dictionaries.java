package io.wordladder.dictionary;

import io.wordladder.dictionary.edit.EditedList;
import io.wordladder.dictionary.file.FileName;
import io.wordladder.dictionary.file.Folder;
import io.wordladder.dictionary.file.ListSettings;
import io.wordladder.dictionary.file.Ranking;
import io.wordladder.dictionary.file.TextFile;
import io.wordladder.dictionary.file.WordFile;
import io.wordladder.dictionary.file.WordFileException;
import io.wordladder.engine.model.HeapSize;
import io.wordladder.engine.model.TooManyLettersException;
import io.wordladder.engine.words.Words;
import io.wordladder.text.Plural;
import io.wordladder.text.Quote;
import io.wordladder.web.errors.ErrorCode;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collection;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.slf4j.event.Level;

/** The named lists: the two bundled English ones, and one for each word file in the operator's folder. */
public final class Dictionaries {
    public static final String DEFAULT = "en";

    private static final int MOST_NAMED = 50;
    private static final long HEAP_FOR_THE_REST = 80 << 20;
    private static final Logger LOG = LoggerFactory.getLogger(Dictionaries.class);

    private final SortedMap<String, Listing> byName = new TreeMap<>(Words.ALPHABETICAL);
    private final DictionarySettings settings;
    private final Bundled bundled;
    private final @Nullable Path folder;
    private final int maxWordLength;

    /** The names of the bundled lists and of all word files, loaded or not. */
    private final Set<String> possibleNames = new HashSet<>(Bundled.NAMES);

    private long bytesFromFiles;

    /** Takes the settings under {@code ladder.dictionaries}, by {@code <name>.<property>}. */
    public Dictionaries(Bundled bundled, @Nullable Path folder, Map<String, String> settings, int maxWordLength) {
        this.bundled = bundled;
        this.folder = folder;
        this.settings = new DictionarySettings(settings);
        this.maxWordLength = maxWordLength;
        List<Path> lists = folder == null
                ? List.of()
                : Folder.list(folder).stream()
                        .filter(file -> !this.settings.isEditFile(file, folder))
                        .toList();
        lists.stream()
                .map(file -> FileName.of(file.toString()))
                .filter(FileName::hasKnownExtension)
                .forEach(name -> possibleNames.add(name.base()));
        Map<String, WordFileException> skipped = loadFiles(lists);
        Bundled.NAMES.stream().filter(name -> !byName.containsKey(name)).forEach(this::addBundled);
        this.settings.checkNames(byName.keySet(), skipped);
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

    /** The dictionary that a route's path names, in any letter case. An unknown one is a 404. */
    Dictionary require(String name) {
        Dictionary dictionary = find(Words.normalize(name));
        if (dictionary == null) {
            throw ErrorCode.NOT_FOUND.refusal("there is no dictionary " + Quote.of(name) + "; " + whichAreKnown());
        }
        return dictionary;
    }

    String whichAreKnown() {
        return byName.keySet().stream()
                .limit(MOST_NAMED)
                .collect(Collectors.joining(", ", "GET /dictionaries lists the known ones: ", ""));
    }

    /** About how much heap the lists from word files hold. */
    public long bytesFromFiles() {
        return bytesFromFiles;
    }

    /** Returns why each file that was not loaded was skipped, by its name. */
    private Map<String, WordFileException> loadFiles(List<Path> files) {
        Map<String, Path> fileOfName = new HashMap<>();
        Map<String, WordFileException> skipped = new HashMap<>();
        for (Path file : files) {
            FileName name = FileName.of(file.toString());
            ListSettings own = settings.of(name.base(), possibleNames);
            try {
                checkFileName(file, name, fileOfName.get(name.base()));
                long spareHeap = Runtime.getRuntime().maxMemory() - HEAP_FOR_THE_REST - bytesFromFiles;
                load(name.base(), Folder.readText(file, spareHeap, maxWordLength), own, file);
                fileOfName.put(name.base(), file);
            } catch (WordFileException unusable) {
                if (unusable.isAboutSetting() || (name.isRequired() && !Files.isDirectory(file))) {
                    throw unusable;
                }
                skipped.putIfAbsent(name.base(), unusable);
                LOG.warn("Skipped {} {}", Quote.printable(String.valueOf(unusable.getMessage())), unusable.remedy());
            }
        }
        return skipped;
    }

    private static void checkFileName(Path file, FileName name, @Nullable Path twin) {
        if (Files.isDirectory(file)) {
            throw new WordFileException(file.toString(), "this is a folder", "");
        }
        if (!name.hasKnownExtension()) {
            throw new WordFileException(
                    file.toString(), "a word file's extension is .txt, .csv, .tsv, .json, .dic or none", "");
        }
        if (twin != null) {
            throw new WordFileException(
                    file + " beside " + twin,
                    "both would be the dictionary " + Quote.of(name.base()),
                    "Rename or remove one of them.");
        }
        if (!name.isRequired() && Bundled.NAMES.contains(name.base())) {
            throw new WordFileException(
                    file.toString(), "only a .txt, .csv or .tsv file replaces a bundled list", "Rename it.");
        }
    }

    /** The path is null for a bundled list. */
    private void load(String name, TextFile file, ListSettings own, @Nullable Path path) {
        String origin = path == null ? "bundled" : "from " + Quote.printable(path.toString());
        EditedList list;
        Dictionary dictionary;
        try {
            list = new EditedList(file, own, settings.editsOf(name, possibleNames, folder), path == null);
            dictionary = Dictionary.of(name, list, own.language(), path == null);
        } catch (WordFileException unusable) {
            throw unusable.inList(name);
        } catch (TooManyLettersException tooMany) {
            throw new WordFileException(
                    file.name(),
                    "it is past the limit of " + TooManyLettersException.LIMIT
                            + " different letters of several code points",
                    "Load it without a language.");
        }
        bytesFromFiles += dictionary.words().bytes();
        list.clues()
                .forEach((word, clue) ->
                        bytesFromFiles += HeapSize.HASH_ENTRY + HeapSize.ofText(word) + HeapSize.ofText(clue));
        add(dictionary.listing(), origin + ", " + list.remarks(), list.advice());
    }

    private void addBundled(String name) {
        ListSettings own = settings.of(name, possibleNames);
        if (own.ranking() != null && own.ranking() != Ranking.COUNTS) {
            throw new WordFileException(
                    "ladder.dictionaries." + name + ".ranking",
                    "a bundled list has its own rarities",
                    "Remove the setting.");
        }
        if (own.bands() != null
                || !settings.editsOf(name, possibleNames, folder).isEmpty()) {
            TextFile file = TextFile.decode(name + ".csv", Bundled.bytesOf(name), null, Words.MAX_LENGTH);
            load(
                    name,
                    file,
                    new ListSettings(Bundled.languageOf(name, own.language()), null, own.bands(), own.wordColumn()),
                    null);
            return;
        }
        Listing list = bundled.listing(name, own.language());
        if (name.equals(DEFAULT)) {
            bundled.indexInBackground(list);
            add(list, "bundled", List.of());
        } else {
            add(list, "bundled; it is indexed when it is first asked for", List.of());
        }
    }

    private void add(Listing list, String origin, List<WordFile.Advice> advice) {
        byName.put(list.name(), list);
        String language =
                list.language().isSet() ? "language " + list.language().tag() : "no language";
        String warnings = advice.stream()
                .map(one -> ". Warning: %s; set ladder.dictionaries.%s.%s to %s"
                        .formatted(one.problem(), Quote.printable(list.name()), one.setting(), one.value()))
                .collect(Collectors.joining());
        LOG.atLevel(advice.isEmpty() ? Level.INFO : Level.WARN)
                .log(
                        "Dictionary {}: {}, {}, {}{}",
                        Quote.of(list.name()),
                        Plural.of(list.wordCount(), "word"),
                        language,
                        origin,
                        warnings);
    }
}
