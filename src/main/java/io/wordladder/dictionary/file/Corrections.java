package io.wordladder.dictionary.file;

import io.wordladder.engine.words.Language;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A word file that corrects a list. Unlike a list, it may be empty.
 *
 * @param remarks on its faulty lines, for the start-up line; empty if it has none
 */
public record Corrections(List<Correction> words, String remarks) {
    /** A normalised word. Its rarity and its mark are null if the file has no such column. */
    public record Correction(
            String word, @Nullable Integer rarity, @Nullable Boolean puzzleEnd) {}

    public static Corrections read(TextFile file, Language language) {
        Reading reading = FormatChooser.read(file, language);
        if (reading == null) {
            return new Corrections(List.of(), "");
        }
        if (reading.hasNumbers()) {
            WordFile.refuseIfCountsCouldBeRarities(reading);
        }
        List<Correction> words = reading.words.stream()
                .map(word -> new Correction(
                        word.spelling(),
                        reading.givesRarities() ? word.number().intValue() : null,
                        reading.marksEnds() ? word.entry().puzzleEnd() : null))
                .toList();
        return new Corrections(words, reading.faults.isEmpty() ? "" : ", and " + reading.describeFaults());
    }
}
