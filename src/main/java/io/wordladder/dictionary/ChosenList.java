package io.wordladder.dictionary;

import io.wordladder.engine.Lexicon;
import io.wordladder.engine.model.Ends;
import io.wordladder.engine.words.Language;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The word list that one request is about.
 *
 * @param lexicon its words, which charge their work to that request's budget
 * @param dictionary the named list, or null if the words are the caller's own
 */
public record ChosenList(Lexicon lexicon, @Nullable Dictionary dictionary) {
    public boolean isOwn() {
        return dictionary == null;
    }

    /** The dictionary's name, or null for a caller's own list. */
    public @Nullable String name() {
        return dictionary == null ? null : dictionary.name();
    }

    public Language language() {
        return lexicon.language();
    }

    /** A caller's own list has none. */
    public Clues clues() {
        return dictionary == null ? Clues.NONE : dictionary.clues();
    }

    /** Whether it is, or is an edit of, one of the English lists in the jar. Only those have the tables below. */
    public boolean isBundled() {
        return dictionary != null && dictionary.isBundled();
    }

    /** Pairs of related words, each in its natural order. */
    public List<Ends> relatedPairs() {
        return isBundled() ? BundledTables.RELATED.get() : List.of();
    }

    /** The words that a drawn puzzle leaves out, because an editor would not set them for a family. */
    public List<String> unwelcome() {
        return isBundled() ? BundledTables.UNWELCOME.get() : List.of();
    }

    /** The words that a lesson does not bring in by itself: those that are not for school, and grim or odd ones. */
    public List<String> noFillers() {
        if (!isBundled()) {
            return List.of();
        }
        return Stream.concat(notForSchool().stream(), BundledTables.NO_FILLERS.get().stream())
                .toList();
    }

    /** The words that a sheet for children leaves out: the unwelcome ones, and those for drink, drugs and guns. */
    public List<String> notForSchool() {
        if (!isBundled()) {
            return List.of();
        }
        return Stream.concat(unwelcome().stream(), BundledTables.NOT_FOR_SCHOOL.get().stream())
                .toList();
    }
}
