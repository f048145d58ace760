package io.wordladder.dictionary.file;

import java.nio.file.Path;
import java.util.List;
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

    /** The list's own file may have other columns than this one, so word-column applies here only if this one is in doubt. */
    public static Corrections read(Path path, ListSettings settings, int maxWordLength) {
        TextFile file = Folder.readText(path, Long.MAX_VALUE, maxWordLength);
        try {
            Entries entries = new Entries(file, settings.withoutWordColumn());
            if (!entries.all.isEmpty() && entries.couldBeCountsOrRarities()) {
                throw entries.countsOrRarities();
            }
            return of(entries, false);
        } catch (WordFileException refused) {
            if (!refused.isInDoubt() || settings.wordColumn() == null) {
                throw refused;
            }
            return of(new Entries(file, settings), true);
        }
    }

    private static Corrections of(Entries entries, boolean neededWordColumn) {
        List<Correction> words = entries.all.stream()
                .map(entry -> new Correction(
                        entry.spelling(),
                        entries.givesRarities() ? entry.number().intValue() : null,
                        entries.columns.puzzleEnd() >= 0 ? entry.puzzleEnd() : null,
                        entry.clue()))
                .toList();
        return new Corrections(words, entries.hasFaults() ? ", and " + entries.describeFaults() : "", neededWordColumn);
    }
}
