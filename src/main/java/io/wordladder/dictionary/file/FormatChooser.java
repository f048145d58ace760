package io.wordladder.dictionary.file;

import io.wordladder.dictionary.file.Item.Fault;
import io.wordladder.engine.words.Language;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Goes through the table of {@link Format}s, and finds the one that reads a file best. */
final class FormatChooser {
    private final TextFile file;
    private final Language language;

    private @Nullable Reading best;

    /** A header that could be read in two ways, if the file has one. */
    private @Nullable Fault doubt;

    private FormatChooser(TextFile file, Language language) {
        this.file = file;
        this.language = language;
    }

    /**
     * Returns a usable reading, or null if the file holds no entries at all.
     *
     * @throws WordFileException if no format fits
     */
    static @Nullable Reading read(TextFile file, Language language) {
        FormatChooser chooser = new FormatChooser(file, language);
        chooser.tryAll();
        Reading best = chooser.best;
        if (best != null && best.isUsable()) {
            return best;
        }
        if (chooser.doubt != null) {
            throw chooser.doubt.refusal();
        }
        if (best == null || best.faults.isEmpty()) {
            return null;
        }
        Fault first = best.faults.get(0);
        String more = best.faults.size() == 1 ? "" : "; 1% of the lines or more are faulty, too many to skip";
        throw first.line().fault(first.problem() + more, first.remedy()).refusal();
    }

    private void tryAll() {
        for (Format.Attempt attempt : Format.UNMISTAKABLE) {
            Layout<?> layout = attempt.format().layout(file, attempt.separator());
            if (layout != null) {
                consider(attempt.format(), layout);
                return;
            }
        }
        for (List<Format.Attempt> round : Format.ROUNDS) {
            for (Format.Attempt attempt : round) {
                Layout<?> layout = attempt.format().layout(file, attempt.separator());
                if (layout != null) {
                    consider(attempt.format(), layout);
                }
                if (best != null && best.isUsable() && best.faults.isEmpty()) {
                    return;
                }
            }
            if (doubt != null || (best != null && best.isUsable())) {
                return;
            }
        }
    }

    private void consider(Format format, Layout<?> layout) {
        if (file.extension().isEmpty() && !format.suitsAFileWithNoExtension()) {
            return;
        }
        Fault headerDoubt = layout.header() == null ? null : layout.header().doubt();
        if (headerDoubt != null) {
            doubt = doubt == null && (best == null || format == Format.NAMED_COUNTS) ? headerDoubt : doubt;
            return;
        }
        Reading reading = new Reading(format, layout, language, file.maxWordLength());
        best = best == null || isBetter(reading, best) ? reading : best;
    }

    /** Of two readings that cannot be used, the one that got further explains the refusal better. */
    private static boolean isBetter(Reading reading, Reading other) {
        if (reading.isUsable() || other.isUsable()) {
            return reading.isUsable() && (!other.isUsable() || reading.faults.size() < other.faults.size());
        }
        int moreWords = reading.words.size() - other.words.size();
        return (moreWords == 0 && !reading.words.isEmpty())
                ? reading.faults.get(0).line().number()
                        > other.faults.get(0).line().number()
                : moreWords > 0;
    }
}
