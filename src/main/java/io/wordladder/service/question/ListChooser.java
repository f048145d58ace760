package io.wordladder.service.question;

import io.wordladder.dictionary.Dictionaries;
import io.wordladder.dictionary.Dictionary;
import io.wordladder.dictionary.Listing;
import io.wordladder.guard.Budget;
import io.wordladder.guard.ErrorCode;
import io.wordladder.guard.FieldProblems;
import io.wordladder.guard.Quote;
import io.wordladder.service.request.ListFields;
import io.wordladder.settings.Settings;
import io.wordladder.words.Language;
import io.wordladder.words.WordList;
import io.wordladder.words.Words;
import java.util.List;
import java.util.Objects;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Component;
import org.springframework.util.CollectionUtils;

/** Decides which list a request is about, and so in which language its words are read. */
@Component
class ListChooser {
    private static final int DICTIONARIES_NAMED = 50;

    private final Dictionaries dictionaries;
    private final int maxWordLength;

    ListChooser(Dictionaries dictionaries, Settings settings) {
        this.dictionaries = dictionaries;
        maxWordLength = settings.limits().wordLength();
    }

    /** A reader for the request's words, in the language of its list. */
    WordReader wordReader(ListFields request, FieldProblems problems, Budget budget) {
        if (hasOwnList(request)) {
            return new WordReader(ownLanguage(request.language(), problems), true, maxWordLength, problems, budget);
        }
        if (request.language() != null && CollectionUtils.isEmpty(request.words())) {
            problems.add("language", "needs words", "send your own list, or leave it out: a dictionary has its own");
        }
        Dictionary dictionary = find(dictionaryName(request));
        Language language = dictionary == null ? Language.NONE : dictionary.language();
        return new WordReader(language, false, maxWordLength, problems, budget);
    }

    WordReader wordReader(Dictionary dictionary, FieldProblems problems, Budget budget) {
        return new WordReader(dictionary.language(), false, maxWordLength, problems, budget);
    }

    /** The caller's own words, normalised, or else the dictionary that the request names. */
    WordSource source(ListFields request, WordReader reader, FieldProblems problems) {
        List<String> given = request.words();
        if (given != null) {
            WordList own = reader.list("words", given);
            if (hasOwnList(request)) {
                if (own.isEmpty()) {
                    problems.add("words", "is empty", "list some words, or name a dictionary such as en");
                }
                return new WordSource.Own(own);
            }
            if (!own.isEmpty()) {
                problems.add("dictionary", "cannot stand beside words", "give one of the two");
            }
        }
        Dictionary dictionary = find(dictionaryName(request));
        if (dictionary == null) {
            problems.add("dictionary", Quote.of(dictionaryName(request)) + " is unknown; " + knownDictionaries(), "");
            return new WordSource.Own(reader.list("words", List.of()));
        }
        return new WordSource.Named(dictionary);
    }

    /** An unknown dictionary in a route's path is a 404, unless the query has already failed validation. */
    Dictionary dictionaryInPath(String name, FieldProblems problems) {
        Dictionary dictionary = find(name);
        if (dictionary == null) {
            problems.refuseIfAny();
            throw ErrorCode.NOT_FOUND.refusal("there is no dictionary " + Quote.of(name) + "; " + knownDictionaries());
        }
        return dictionary;
    }

    private static boolean hasOwnList(ListFields request) {
        return request.dictionary() == null && request.words() != null;
    }

    private static Language ownLanguage(@Nullable String tag, FieldProblems problems) {
        if (tag == null) {
            return Language.NONE;
        }
        Language language = Language.of(tag);
        if (language == null) {
            problems.add(
                    "language", Quote.of(tag) + " names no language", "give a BCP 47 tag such as fr, pt-BR or ko-Jamo");
            return Language.NONE;
        }
        return language;
    }

    private static String dictionaryName(ListFields request) {
        return Objects.requireNonNullElse(request.dictionary(), Dictionaries.DEFAULT);
    }

    private @Nullable Dictionary find(String name) {
        return dictionaries.find(Words.normalize(name));
    }

    private String knownDictionaries() {
        Stream<String> names =
                dictionaries.all().stream().limit(DICTIONARIES_NAMED).map(Listing::name);
        return names.collect(Collectors.joining(", ", "GET /dictionaries lists the known ones: ", ""));
    }
}
