package io.wordladder.dictionary;

import com.fasterxml.jackson.annotation.JsonSetter;
import com.fasterxml.jackson.annotation.Nulls;
import io.wordladder.engine.Lexicon;
import io.wordladder.engine.words.Language;
import io.wordladder.engine.words.WordList;
import io.wordladder.settings.Settings;
import io.wordladder.text.Quote;
import io.wordladder.web.admission.RequestBudget;
import io.wordladder.web.input.BodyOnly;
import io.wordladder.web.input.MaxEntries;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** A request that brings its own list, or names a dictionary. */
public abstract class ListRequest extends WordRequest {
    /** Your own word list, in any script and any order. Give this or `dictionary`. */
    @BodyOnly
    @MaxEntries("list-size")
    public @Nullable List<String> words;

    /**
     * The language of `words`, as a BCP 47 tag such as `fr`, `hi` or `ko-Jamo`. It says which accents count, and which
     * pairs of signs are one letter. Without it, each sign that a reader sees is a letter.
     */
    @BodyOnly
    public @Nullable String language;

    /** The name of a list that the service holds. Unless `words` is given, the default is `en`, or `en-us` for a sheet or a lesson. */
    public @Nullable String dictionary;

    // Elsewhere, null is the same as a field that is left out. For these two, binding notes the difference.
    private boolean hasWordsField;
    private boolean hasDictionaryField;

    @JsonSetter(nulls = Nulls.SET)
    void setWords(@Nullable List<String> sent) {
        words = sent;
        hasWordsField = true;
    }

    @JsonSetter(nulls = Nulls.SET)
    void setDictionary(@Nullable String sent) {
        dictionary = sent;
        hasDictionaryField = true;
    }

    protected String defaultDictionary() {
        return Dictionaries.DEFAULT;
    }

    @Override
    WordChecker chooseList(Dictionaries dictionaries, Settings.Limits limits) {
        if (dictionary == null && words != null) {
            WordChecker checker = new WordChecker(ownLanguage(), true, limits, problems());
            WordList own = checker.list("words", words);
            words = own;
            chosenLexicon = Lexicon.of(own, RequestBudget.current());
            if (own.isEmpty()) {
                reject("words", "is empty", "list some words, or name a dictionary such as en");
            }
            return checker;
        }
        if (hasWordsField && !hasDictionaryField) {
            // Go and Java send null for a list that went missing.
            reject("words", "is null", "list some words, or name a dictionary such as en");
        }
        String name = Objects.requireNonNullElse(dictionary, defaultDictionary());
        Dictionary named = dictionaries.find(name);
        WordChecker checker =
                new WordChecker(named == null ? Language.NONE : named.language(), false, limits, problems());
        if (words != null && !checker.list("words", words).isEmpty()) {
            reject("dictionary", "cannot stand beside words", "give one of the two");
        } else if (language != null) {
            reject("language", "needs words", "send your own list, or leave it out: a dictionary has its own");
        }
        if (named == null) {
            reject("dictionary", Quote.of(name) + " is unknown; " + dictionaries.whichAreKnown(), "");
        } else {
            choose(named);
        }
        return checker;
    }

    private Language ownLanguage() {
        Language named = language == null ? Language.NONE : Language.of(language);
        if (language != null && named == null) {
            reject(
                    "language",
                    Quote.of(language) + " names no language",
                    "give a BCP 47 tag such as fr, pt-BR or ko-Jamo");
        }
        return Objects.requireNonNullElse(named, Language.NONE);
    }
}
