package io.wordladder.dictionary;

import io.wordladder.engine.Lexicon;
import io.wordladder.settings.Settings;
import io.wordladder.web.admission.RequestBudget;
import io.wordladder.web.input.ApiRequest;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A request about the words of one list. By the time a controller gets it, it is valid, and its words are normalised. */
public abstract class WordRequest extends ApiRequest {
    /** Whether the reply may show the words that the list hides, which are rude. The default is false. */
    public boolean showHidden;

    @Nullable
    Dictionary chosenDictionary;

    @Nullable
    Lexicon chosenLexicon;

    /** Finds the list that the request is about. Returns a checker for words in that list's language. */
    abstract WordChecker chooseList(Dictionaries dictionaries, Settings.Limits limits);

    /** Replaces each word with its normalised form, and notes the faults that annotations cannot express. */
    protected void normalize(WordChecker checker) {}

    /** The list, for this request's own use. */
    public Lexicon lexicon() {
        return Objects.requireNonNull(chosenLexicon);
    }

    /** The list if it is a dictionary, or null if it is the caller's own. */
    public @Nullable Dictionary namedList() {
        return chosenDictionary;
    }

    public @Nullable String dictionaryName() {
        return chosenDictionary == null ? null : chosenDictionary.name();
    }

    /** The list's clues. A caller's own list has none. */
    public Clues clues() {
        return chosenDictionary == null ? Clues.NONE : chosenDictionary.clues();
    }

    /** The words that a drawn puzzle leaves out, because an editor would not set them for a family. */
    public List<String> unwelcome() {
        boolean applies = chosenDictionary != null && chosenDictionary.isBundled() && !showHidden;
        return applies ? BundledTables.UNWELCOME.get() : List.of();
    }

    /** The words that a sheet for children leaves out: the unwelcome ones, and those for drink, drugs and guns. */
    public List<String> notForSchool() {
        if (unwelcome().isEmpty()) {
            return List.of();
        }
        return Stream.concat(unwelcome().stream(), BundledTables.NOT_FOR_SCHOOL.get().stream())
                .toList();
    }

    void choose(Dictionary dictionary) {
        chosenDictionary = dictionary;
        chosenLexicon = dictionary.words().open(RequestBudget.current());
    }
}
