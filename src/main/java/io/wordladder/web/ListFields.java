package io.wordladder.web;

import io.wordladder.dictionary.Dictionaries;
import io.wordladder.dictionary.Dictionary;
import io.wordladder.http.MaxEntries;
import io.wordladder.http.Query;
import io.wordladder.service.WordList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** The fields that say which words a request is about. */
public abstract class ListFields {
    /** Your own word list, in any script and any order. Give this or `dictionary`. */
    @Query.BodyOnly
    @MaxEntries("list-size")
    public @Nullable List<String> words;

    /**
     * The language of `words`, as a BCP 47 tag such as `fr`, `hi` or `ko-Jamo`. A letter is then what its players call
     * one. Without it, a letter is a code point.
     */
    @Query.BodyOnly
    public @Nullable String language;

    /** The name of a list that the service holds. The default is `en`, unless `words` is given. */
    public @Nullable String dictionary;

    /** This must come before any word of the request is read. */
    void chooseLanguage(FieldReader fields) {
        if (hasOwnWords()) {
            fields.useOwnLanguage(language);
            return;
        }
        fields.useLanguageOf(dictionaryName());
        if (language != null && (words == null || words.isEmpty())) {
            fields.problems.add(
                    "language", "needs words", "send your own list, or leave it out: a dictionary has its own");
        }
    }

    WordList wordList(FieldReader fields) {
        List<String> own = fields.words("words", words);
        if (hasOwnWords() && own.isEmpty()) {
            fields.problems.add("words", "is empty", "list some words, or name a dictionary such as en");
        } else if (!hasOwnWords() && !own.isEmpty()) {
            fields.problems.add("dictionary", "cannot stand beside words", "give one of the two");
        }
        Dictionary named = hasOwnWords() ? null : fields.dictionary(dictionaryName());
        return named == null ? WordList.of(own, fields.language()) : WordList.of(named);
    }

    private boolean hasOwnWords() {
        return dictionary == null && words != null;
    }

    private String dictionaryName() {
        return Objects.requireNonNullElse(dictionary, Dictionaries.DEFAULT);
    }
}
