package io.wordladder.dictionary.file;

import io.wordladder.words.Language;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Decides which shape a file has. The first that reads it without a fault wins, or else the one with the fewest. */
final class ShapeChooser {
    private static final char[] SEPARATORS = {'\t', ';', ',', ' '};

    private ShapeChooser() {}

    static Reading read(TextFile file, Language language, int maxWordLength) {
        Reading best = null;
        WordFileException doubt = null;
        for (Supplier<@Nullable Shape<?>> candidate : candidates(file, maxWordLength)) {
            try {
                Shape<?> shape = candidate.get();
                Reading reading = shape == null ? null : new Reading(shape, language, maxWordLength);
                best = reading != null && (best == null || isBetter(reading, best)) ? reading : best;
            } catch (WordFileException doubtfulHeader) {
                doubt = doubt == null && best == null ? doubtfulHeader : doubt;
            }
            if (best != null && best.isUsable() && best.faults.isEmpty()) {
                break;
            }
        }
        if (best != null && best.isUsable()) {
            return best;
        }
        throw doubt != null ? doubt : refusal(file, best == null ? List.of() : best.faults);
    }

    private static List<Supplier<@Nullable Shape<?>>> candidates(TextFile file, int maxWordLength) {
        List<Supplier<@Nullable Shape<?>>> shapes = new ArrayList<>();
        // Format version 1 would take each line of these two for a word, so they come before it.
        Shape<?> json = JsonWords.shape(file);
        Shape<?> certain = json != null ? json : Hunspell.shape(file);
        if (certain != null) {
            if (!file.extension().isEmpty()) {
                shapes.add(() -> certain);
            }
            return shapes;
        }
        shapes.add(() -> Tables.wordFirst(file, Row.ANY_SEPARATOR, false, maxWordLength));
        shapes.add(() -> Tables.wordFirst(file, Row.ANY_SEPARATOR, true, maxWordLength));
        for (char separator : SEPARATORS) {
            shapes.add(() -> Tables.wordFirst(file, separator, true, maxWordLength));
            shapes.add(() -> Tables.numberFirst(file, separator));
        }
        // The other shapes could make a list of words out of a LICENSE or a README.
        if (!file.extension().isEmpty()) {
            shapes.add(() -> Prose.oneLine(file));
            shapes.add(() -> Prose.phrases(file));
            for (char separator : SEPARATORS) {
                shapes.add(() -> Tables.numberedRows(file, separator));
                shapes.add(() -> Prose.definitions(file, separator));
            }
        }
        return shapes;
    }

    /** Of two readings that cannot be used, the one that got further explains the refusal better. */
    private static boolean isBetter(Reading reading, Reading best) {
        if (reading.isUsable() || best.isUsable()) {
            return reading.isUsable() && (!best.isUsable() || reading.faults.size() < best.faults.size());
        }
        int moreWords = reading.words.size() - best.words.size();
        return (moreWords == 0 && !reading.words.isEmpty())
                ? reading.faults.get(0).line() > best.faults.get(0).line()
                : moreWords > 0;
    }

    private static WordFileException refusal(TextFile file, List<WordFileException> faults) {
        if (faults.isEmpty()) {
            return new WordFileException(
                    file.name(), 1, "there are no words, one on each line", "Put some there, or remove the file.");
        }
        WordFileException first = faults.get(0);
        String more = faults.size() == 1 ? "" : "; 1% of the lines or more are faulty, too many to skip";
        return new WordFileException(file.name(), first.line(), first.problem() + more, first.remedy());
    }
}
