package io.wordladder.dictionary.file;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * A word file that corrects a list. Unlike a list, it may be empty.
 *
 * @param remarks on its faulty lines, for the start-up line; empty if it has none
 * @param neededWordColumn whether it could be read only with the list's setting word-column
 */
public record Corrections(List<Correction> words, String remarks, boolean neededWordColumn) {
    /** A normalised word. Its rarity and its mark are null, and its clue is empty, if the file has no such column. */
    public record Correction(
            String word, @Nullable Integer rarity, @Nullable Boolean puzzleEnd, String clue) {}

    /**
     * The list's own file may have other columns than this one, so word-column applies here only if this one is in
     * doubt.
     */
    public static Corrections read(Path path, ListSettings settings, int maxWordLength) {
        TextFile file = Folder.readText(path, Long.MAX_VALUE, maxWordLength);
        // A list's ranking says nothing about the numbers in this file.
        ListSettings unranked =
                new ListSettings(settings.name(), settings.language(), null, null, settings.wordColumn(), Map.of());
        Entries entries = Entries.withColumnIfInDoubt(file, unranked);
        List<Correction> words = entries.all.stream()
                .map(entry -> new Correction(
                        entry.spelling(),
                        entries.givesRarities() && entry.number() != null
                                ? entry.number().intValue()
                                : null,
                        entries.columns.puzzleEnd() >= 0 ? entry.puzzleEnd() : null,
                        entry.clue()))
                .toList();
        String remarks = entries.hasFaults() ? ", and " + entries.describeFaults() : "";
        return new Corrections(words, remarks, entries.settings.wordColumn() != null);
    }
}
