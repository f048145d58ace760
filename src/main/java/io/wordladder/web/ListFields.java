package io.wordladder.web;

import io.wordladder.dictionary.Dictionaries;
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

    /** The name of a list that the service holds. The default is `en`, unless `words` is given. */
    public @Nullable String dictionary;

    WordList wordList(FieldReader fields) {
        List<String> own = fields.words("words", words);
        if (dictionary == null && words != null) {
            if (own.isEmpty()) {
                fields.problems.add("words", "is empty", "list some words, or name a dictionary such as en");
            }
            return WordList.of(own);
        }
        if (!own.isEmpty()) {
            fields.problems.add("dictionary", "cannot stand beside words", "give one of the two");
        }
        return new WordList(fields.dictionary(Objects.requireNonNullElse(dictionary, Dictionaries.DEFAULT)), own);
    }
}
