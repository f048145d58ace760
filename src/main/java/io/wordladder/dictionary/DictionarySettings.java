package io.wordladder.dictionary;

import io.wordladder.dictionary.edit.Edit;
import io.wordladder.dictionary.file.Bands;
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
import java.util.Arrays;
import java.util.EnumMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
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

    private record Setting(String key, String name, String property, String value) {}

    private final List<Setting> settings = new ArrayList<>();

    /** Takes the values by {@code <name>.<property>}. Of two for one property of a list, the first counts. */
    DictionarySettings(Map<String, String> given) {
        // A list in YAML arrives as bands.0, bands.1 and so on, and WORD_COLUMN in the environment as word.column.
        Map<String, String> values = new LinkedHashMap<>();
        given.forEach((key, value) -> values.merge(
                key.replaceFirst("(?<=\\.bands)\\.\\d$", "").replaceFirst("(?i)\\.word[._]?column$", ".word-column"),
                value,
                (some, more) -> some + "," + more));
        values.forEach((key, value) -> {
            int dot = key.lastIndexOf('.');
            String name = Words.normalize(key.substring(0, Math.max(0, dot)));
            Setting setting = new Setting(PREFIX + key, name, Words.normalize(key.substring(dot + 1)), value);
            if (!PROPERTIES.contains(setting.property())) {
                throw new WordFileException(
                        setting.key(),
                        "there is no such setting",
                        "Under " + PREFIX + "<name>, set one of " + String.join(", ", PROPERTIES) + ".");
            }
            if (!value.isBlank()) {
                settings.add(setting);
            }
        });
    }

    /**
     * The settings of one list. {@code all} holds every name that they could mean, since an exact match comes first.
     */
    ListSettings of(String name, Set<String> all) {
        Language language =
                find(name, "language", all).map(DictionarySettings::language).orElse(Language.NONE);
        return new ListSettings(
                language,
                find(name, "ranking", all).map(DictionarySettings::ranking).orElse(null),
                find(name, "bands", all).map(DictionarySettings::bands).orElse(null),
                find(name, "word-column", all)
                        .map(DictionarySettings::wordColumn)
                        .orElse(null));
    }

    /** The files that edit one list. A relative path starts at the folder, or at the working directory if that is null. */
    Map<Edit, Edit.Source> editsOf(String name, Set<String> all, @Nullable Path folder) {
        Map<Edit, Edit.Source> edits = new EnumMap<>(Edit.class);
        for (Edit edit : Edit.values()) {
            find(name, edit.label(), all).ifPresent(setting -> {
                edits.put(edit, new Edit.Source(setting.key(), fileOf(setting, folder)));
            });
        }
        return edits;
    }

    /** Whether a setting names this file to edit some list. Such a file is no list of its own. */
    boolean isEditFile(Path file, Path folder) {
        return settings.stream()
                .filter(setting ->
                        Stream.of(Edit.values()).anyMatch(edit -> edit.label().equals(setting.property())))
                .anyMatch(setting -> isSameFile(file, fileOf(setting, folder)));
    }

    private static boolean isSameFile(Path file, Path other) {
        try {
            return Files.isSameFile(file, other);
        } catch (IOException missing) {
            // Reading the edit reports this, with its setting's name.
            return false;
        }
    }

    private static Path fileOf(Setting setting, @Nullable Path folder) {
        Path file = Path.of(Words.trim(setting.value()));
        return folder == null ? file : folder.resolve(file);
    }

    /**
     * Refuses a setting that is for none of the loaded lists.
     *
     * @param skipped why each file that was not loaded was skipped, by the name that its list would have had
     */
    void checkNames(Set<String> loaded, Map<String, WordFileException> skipped) {
        for (Setting setting : settings) {
            if (loaded.stream().anyMatch(name -> matches(setting, name, loaded))) {
                continue;
            }
            skipped.forEach((name, reason) -> {
                if (matches(setting, name, skipped.keySet())) {
                    throw new WordFileException(
                            setting.key(),
                            "its list's file was skipped: "
                                    + String.valueOf(reason.getMessage()).replaceFirst("\\.$", ""),
                            (reason.remedy() + " Or remove the setting.").strip());
                }
            });
            throw new WordFileException(
                    setting.key(),
                    "this names no dictionary; the known ones are " + String.join(", ", loaded),
                    "Correct the name, or remove the setting. A file that edits a list is no list itself. Put a name in another script in brackets:"
                            + " ladder.dictionaries[<name>.language].");
        }
    }

    private Optional<Setting> find(String name, String property, Set<String> all) {
        return settings.stream()
                .filter(setting -> setting.property().equals(property) && matches(setting, name, all))
                .findFirst();
    }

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
        String wanted = bare(setting.name());
        // Outside brackets, Spring drops from a name every letter beyond ASCII.
        return !wanted.isEmpty() && (wanted.equals(bare(name)) || wanted.equals(name.replaceAll("[^a-z0-9]", "")));
    }

    private static String bare(String name) {
        return name.replaceAll("[^\\p{L}\\p{M}\\p{N}]", "");
    }

    private static Language language(Setting setting) {
        Language language = Language.of(setting.value());
        if (language == null) {
            throw new WordFileException(
                    setting.key(),
                    Quote.of(setting.value()) + " names no language",
                    "Give a BCP 47 tag such as fr, pt-BR or ko-Jamo.");
        }
        return language;
    }

    private static Ranking ranking(Setting setting) {
        return Arrays.stream(Ranking.values())
                .filter(ranking -> bare(ranking.label()).equals(bare(Words.normalize(setting.value()))))
                .findFirst()
                .orElseThrow(() -> new WordFileException(
                        setting.key(),
                        Quote.of(setting.value()) + " is unknown",
                        "Give counts, ranks, line-order or scores."));
    }

    private static String wordColumn(Setting setting) {
        String column = Words.trim(setting.value());
        if (column.matches("[-+]?\\d+") && !column.matches("[1-9]\\d{0,5}")) {
            throw new WordFileException(
                    setting.key(),
                    Quote.of(column) + " is no column",
                    "Give a column's name, its number from 1, or all.");
        }
        return column;
    }

    private static Bands bands(Setting setting) {
        Bands bands = Bands.parse(setting.value());
        if (bands == null) {
            throw new WordFileException(
                    setting.key(),
                    Quote.of(setting.value()) + " is not four rising ranks",
                    "Give the last rank of rarities 1 to 4, such as " + Bands.USUAL + ".");
        }
        return bands;
    }
}
