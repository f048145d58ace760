package io.wordladder.dictionary;

import io.wordladder.dictionary.edit.EditedList;
import io.wordladder.dictionary.file.FileName;
import io.wordladder.dictionary.file.Folder;
import io.wordladder.dictionary.file.ListSettings;
import io.wordladder.dictionary.file.Ranking;
import io.wordladder.dictionary.file.TextFile;
import io.wordladder.dictionary.file.WordFileException;
import io.wordladder.engine.model.TooManyLettersException;
import io.wordladder.engine.words.Words;
import io.wordladder.text.Plural;
import io.wordladder.text.Quote;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.SortedMap;
import java.util.StringJoiner;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.slf4j.event.Level;

/** Loads the operator's word files and the bundled lists at start-up, and logs a line about each. */
public final class DictionaryLoader {

    private static final long HEAP_FOR_THE_REST = 80 << 20;
    private static final Logger LOG = LoggerFactory.getLogger(Dictionaries.class);

    private final SortedMap<String, Dictionary> loaded = new TreeMap<>(Words.ALPHABETICAL);
    private final Map<String, Path> fileOfName = new HashMap<>();
    /** Why each file that was not loaded was skipped, by the name that its list would have had. */
    private final Map<String, WordFileException> skipped = new HashMap<>();

    private final DictionarySettings settings;
    private final int maxWordLength;
    private long bytesFromFiles;

    private DictionaryLoader(DictionarySettings settings, int maxWordLength) {
        this.settings = settings;
        this.maxWordLength = maxWordLength;
    }

    /** Takes the settings under {@code ladder.dictionaries}, by {@code <name>.<property>}. */
    public static Dictionaries load(
            Bundled bundled, @Nullable Path folder, Map<String, String> given, int maxWordLength) {
        DictionaryLoader loader = new DictionaryLoader(new DictionarySettings(given, folder), maxWordLength);
        loader.settings.listFiles.forEach(loader::addFile);
        Bundled.NAMES.stream()
                .filter(name -> !loader.loaded.containsKey(name))
                .forEach(name -> loader.addBundled(name, bundled));
        loader.settings.checkNames(loader.loaded.keySet(), loader.skipped);
        bundled.setAside.accept(loader.bytesFromFiles);
        return new Dictionaries(loader.loaded);
    }

    private void addFile(Path file) {
        FileName name = FileName.of(file);
        ListSettings own = settings.of(name.base());
        try {
            checkFileName(file, name);
            addIfItFits(file, own);
            fileOfName.put(name.base(), file);
        } catch (WordFileException unusable) {
            if (unusable.kind == WordFileException.Kind.IN_A_SETTING
                    || (name.isRequired() && !Files.isDirectory(file))) {
                throw unusable;
            }
            skipped.putIfAbsent(name.base(), unusable);
            LOG.warn("Skipped {} {}", Quote.printable(unusable.getMessage()), unusable.remedy);
        }
    }

    private void addIfItFits(Path file, ListSettings own) {
        long spareHeap = Runtime.getRuntime().maxMemory() - HEAP_FOR_THE_REST - bytesFromFiles;
        try {
            add(Folder.readText(file, spareHeap, maxWordLength), own, false);
        } catch (OutOfMemoryError full) {
            // All that was read of the file is garbage by now, so there is room to report this.
            throw Folder.tooLarge(file);
        }
    }

    private void checkFileName(Path file, FileName name) {
        Path twin = fileOfName.get(name.base());
        if (Files.isDirectory(file)) {
            throw new WordFileException(file, "this is a folder", "");
        } else if (!name.hasKnownExtension()) {
            throw new WordFileException(file, "a word file's extension is .txt, .csv, .tsv, .json, .dic or none", "");
        } else if (twin != null) {
            String problem = "both would be the dictionary " + Quote.of(name.base());
            throw new WordFileException(file + " beside " + twin, problem, "Rename or remove one of them.");
        } else if (!name.isRequired() && Bundled.NAMES.contains(name.base())) {
            throw new WordFileException(file, "only a .txt, .csv or .tsv file replaces a bundled list", "Rename it.");
        }
    }

    private void addBundled(String name, Bundled bundled) {
        ListSettings own = settings.of(name);
        Dictionary list = bundled.dictionary(name, own.language());
        if (own.ranking() != null && own.ranking() != Ranking.COUNTS) {
            throw new WordFileException(
                    own.key("ranking"), "a bundled list has its own rarities", "Remove the setting.");
        } else if (own.bands() != null || !own.editFiles().isEmpty()) {
            TextFile file = TextFile.decode(name + ".csv", BundledTables.read(name + ".csv"), null, Words.MAX_LENGTH);
            add(
                    file,
                    new ListSettings(name, list.language(), null, own.bands(), own.wordColumn(), own.editFiles()),
                    true);
        } else if (name.equals(Dictionaries.DEFAULT)) {
            bundled.background.execute(list::words);
            add(list, "bundled", List.of());
        } else {
            add(list, "bundled; it is indexed when it is first asked for", List.of());
        }
    }

    private void add(TextFile text, ListSettings own, boolean bundled) {
        try {
            EditedList list = new EditedList(text, own, bundled);
            Dictionary dictionary = Dictionary.of(list, own, bundled);
            bytesFromFiles += dictionary.words().bytes() + list.bytesBesideWords();
            String origin = bundled ? "bundled" : "from " + Quote.printable(text.name());
            add(dictionary, origin + ", " + String.join("; ", list.file.remarks()), list.file.warnings());
        } catch (TooManyLettersException tooMany) {
            throw new WordFileException(
                    text.name(),
                    "it " + TooManyLettersException.PROBLEM,
                    "Check that it is a list of words, or split it.");
        }
    }

    private void add(Dictionary list, String origin, List<String> warnings) {
        loaded.put(list.name(), list);
        StringJoiner line = new StringJoiner(". Warning: ");
        String language =
                list.language().isSet() ? "language " + list.language().tag() : "no language";
        line.add(Plural.of(list.wordCount(), "word") + ", " + language + ", " + origin);
        warnings.forEach(line::add);
        LOG.atLevel(warnings.isEmpty() ? Level.INFO : Level.WARN).log("Dictionary {}: {}", Quote.of(list.name()), line);
    }
}
