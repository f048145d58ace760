package io.wordladder.dictionary;

import io.wordladder.dictionary.file.Bands;
import io.wordladder.dictionary.file.FileName;
import io.wordladder.dictionary.file.Folder;
import io.wordladder.dictionary.file.ListSettings;
import io.wordladder.dictionary.file.Ranking;
import io.wordladder.dictionary.file.WordFileException;
import io.wordladder.engine.words.Language;
import io.wordladder.engine.words.Words;
import io.wordladder.text.Quote;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The settings under {@code ladder.dictionaries}. A name in them matches whatever its case and punctuation, since an
 * environment variable can hold neither as the file has it.
 */
final class DictionarySettings {

    private static final String PREFIX = "ladder.dictionaries.";
    private static final List<String> PROPERTIES =
            List.of("language", "ranking", "word-column", "spelling", "bands", "remove", "add", "hide");

    private static final Map<String, String> VALUES = Map.of(
            "language",
            "a BCP 47 tag such as fr, pt-BR or ko-Jamo",
            "ranking",
            "counts, ranks, line-order or scores",
            "bands",
            "the last rank of rarities 1 to 4, such as " + Bands.USUAL,
            "word-column",
            "a column's name, its number from 1, or all");

    private record Setting(String key, String name, String property, String value) {}

    /** The files of the folder, without those that a setting names to edit some list. */
    final List<Path> listFiles = new ArrayList<>();

    private final List<Setting> settings = new ArrayList<>();
    /** Where a relative path starts. */
    private final Path folder;
    /** The names of the bundled lists and of all word files, loaded or not. */
    private final Set<String> possibleNames = new HashSet<>(Bundled.NAMES);

    /** Takes the values by {@code <name>.<property>}. Of two for one property of a list, the first counts. */
    DictionarySettings(Map<String, String> given, @Nullable Path folder) {
        this.folder = folder == null ? Path.of("") : folder;
        Map<String, String> values = new LinkedHashMap<>();
        // A list in YAML arrives as bands.0, bands.1 and so on, and WORD_COLUMN in the environment as word.column.
        given.forEach((key, value) ->
                values.merge(key.replaceFirst("(?<=\\.bands)\\.\\d$", "[]"), value, (a, b) -> a + "," + b));
        values.forEach((key, value) ->
                add(key.replaceFirst("(?i)\\.word[._]?column$", ".word-column").replace("[]", ""), value));
        listFiles.addAll(folder == null ? List.of() : Folder.list(folder));
        listFiles.removeIf(file -> settings.stream().anyMatch(setting -> namesEditFile(setting, file)));
        listFiles.stream()
                .map(FileName::of)
                .filter(FileName::hasKnownExtension)
                .forEach(name -> possibleNames.add(name.base()));
    }

    private void add(String key, String value) {
        int dot = key.lastIndexOf('.');
        String property = Words.normalize(key.substring(dot + 1));
        if (!PROPERTIES.contains(property)) {
            String remedy = "Under " + PREFIX + "<name>, set one of " + String.join(", ", PROPERTIES) + ".";
            throw new WordFileException(PREFIX + key, "there is no such setting", remedy);
        }
        if (!value.isBlank()) {
            String name = Words.normalize(key.substring(0, Math.max(0, dot)));
            settings.add(new Setting(PREFIX + key, name, property, Words.trim(value)));
        }
    }

    ListSettings of(String name) {
        Language language = parse(name, "language", Language::of, "names no language");
        Ranking ranking = parse(name, "ranking", DictionarySettings::ranking, "is unknown");
        Bands bands = parse(name, "bands", Bands::parse, "is not four rising ranks");
        String column = parse(name, "word-column", DictionarySettings::column, "is no column");
        Map<String, Path> files = new HashMap<>();
        ListSettings.EDITS.forEach(edit ->
                find(name, edit).ifPresent(set -> files.put(edit, folder.resolve(set.value()))));
        return new ListSettings(name, language == null ? Language.NONE : language, ranking, bands, column, files);
    }

    /** Returns null if the list has no such setting. The parser returns null for a faulty value. */
    private <T> @Nullable T parse(String name, String property, Function<String, @Nullable T> parser, String fault) {
        Setting setting = find(name, property).orElse(null);
        T value = setting == null ? null : parser.apply(setting.value());
        if (setting != null && value == null) {
            throw new WordFileException(
                    setting.key(), Quote.of(setting.value()) + " " + fault, "Give " + VALUES.get(property) + ".");
        }
        return value;
    }

    private static @Nullable Ranking ranking(String text) {
        return Stream.of(Ranking.values())
                .filter(ranking -> Words.bare(ranking.label()).equals(Words.bare(text)))
                .findFirst()
                .orElse(null);
    }

    private static @Nullable String column(String text) {
        return text.matches("[-+]?\\d+") && !text.matches("[1-9]\\d{0,5}") ? null : text;
    }

    private boolean namesEditFile(Setting setting, Path file) {
        try {
            return ListSettings.EDITS.contains(setting.property())
                    && Files.isSameFile(file, folder.resolve(setting.value()));
        } catch (IOException missing) {
            // Reading the edit reports this, with its setting's name.
            return false;
        }
    }

    /** Refuses a setting that is for none of the loaded lists. If its list's file was skipped, the refusal says why. */
    void checkNames(Set<String> loaded, Map<String, WordFileException> skipped) {
        for (Setting setting : settings) {
            if (loaded.stream().anyMatch(name -> matches(setting, name, loaded))) {
                continue;
            }
            skipped.forEach((name, reason) -> {
                if (matches(setting, name, skipped.keySet())) {
                    String problem = "its list's file was skipped: "
                            + reason.getMessage().replaceFirst("\\.$", "");
                    throw new WordFileException(
                            setting.key(), problem, (reason.remedy + " Or remove the setting.").strip());
                }
            });
            throw new WordFileException(
                    setting.key(),
                    "this names no dictionary; the known ones are " + String.join(", ", loaded),
                    "Correct the name, or remove the setting. A file that edits a list is no list "
                            + "itself. Put a name in another script in brackets:"
                            + " ladder.dictionaries[<name>.language].");
        }
    }

    private Optional<Setting> find(String name, String property) {
        return settings.stream()
                .filter(setting -> setting.property().equals(property) && matches(setting, name, possibleNames))
                .findFirst();
    }

    /** {@code all} holds every name that the setting could mean, since an exact match comes first. */
    private static boolean matches(Setting setting, String name, Set<String> all) {
        if (all.contains(setting.name())) {
            return setting.name().equals(name);
        }
        // Beside a file en_US.dic, the environment's EN_US means that file, and not the bundled en-us.
        return isAlike(setting, name)
                && (!Bundled.NAMES.contains(name)
                        || all.stream().filter(other -> isAlike(setting, other)).count() == 1);
    }

    private static boolean isAlike(Setting setting, String name) {
        String wanted = Words.bare(setting.name());
        // Outside brackets, Spring drops from a name every letter beyond ASCII.
        return !wanted.isEmpty()
                && (wanted.equals(Words.bare(name)) || wanted.equals(name.replaceAll("[^a-z0-9]", "")));
    }
}
