package io.wordladder.web.request;

import io.wordladder.dictionary.Dictionaries;
import io.wordladder.dictionary.Dictionary;
import io.wordladder.guard.Budget;
import io.wordladder.guard.ErrorCode;
import io.wordladder.guard.Quote;
import io.wordladder.guard.Refusal;
import io.wordladder.http.input.FieldProblems;
import io.wordladder.puzzle.PuzzleOrder;
import io.wordladder.service.Question;
import io.wordladder.service.Settings;
import io.wordladder.service.WordList;
import io.wordladder.words.Alphabet;
import io.wordladder.words.Rarity;
import io.wordladder.words.Rules;
import io.wordladder.words.Words;
import java.util.HexFormat;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.ThreadLocalRandom;
import java.util.stream.Collectors;
import org.springframework.stereotype.Component;
import org.springframework.validation.Errors;

/** Finds the word list that a request names, and reads the requests that are about a dictionary. */
@Component
public class DictionaryReader {
    private static final int DEFAULT_PUZZLE_LENGTH = 4;
    private static final int DEFAULT_PUZZLE_STEPS = 5;
    private static final int DEFAULT_PUZZLE_RARITY = 3;
    private static final int DICTIONARIES_NAMED = 50;

    private final Dictionaries dictionaries;
    private final Settings.Limits limits;

    DictionaryReader(Dictionaries dictionaries, Settings settings) {
        this.dictionaries = dictionaries;
        limits = settings.limits();
    }

    /** The dictionary that is named in a URL's path. */
    public Dictionary dictionary(String name) {
        Dictionary dictionary = dictionaries.find(Words.normalize(name));
        if (dictionary == null) {
            throw new Refusal(
                    ErrorCode.NOT_FOUND, "there is no dictionary " + Quote.of(name) + "; " + knownDictionaries());
        }
        return dictionary;
    }

    public int length(LongestQuery query, Errors validation) {
        FieldProblems.afterValidation(validation).refuseIfAny();
        return Objects.requireNonNull(query.length);
    }

    public Question.Lookup lookup(String name, String text, NeighborsQuery query, Errors validation, Budget budget) {
        FieldReader fields = fieldsUnder(name, validation, budget);
        String word = fields.word("word", text);
        if (fields.problems.isEmpty() && !dictionary(name).contains(word)) {
            throw new Refusal(
                    ErrorCode.NOT_FOUND,
                    Quote.of(word) + " is not in the dictionary "
                            + dictionary(name).name());
        }
        Rules rules = new Rules(
                fields.moves(query.moves), List.of(), Objects.requireNonNullElse(query.maxRarity, Rarity.OBSCURE));
        fields.problems.refuseIfAny();
        return new Question.Lookup(dictionary(name), word, rules);
    }

    public PuzzleOrder puzzle(String name, PuzzleQuery query, Errors validation, Budget budget) {
        FieldReader fields = fieldsUnder(name, validation, budget);
        if (query.begin != null && query.target != null) {
            fields.problems.add("target", "cannot stand beside begin", "fix one end, or ask /ladder about both");
        }
        String begin = query.begin == null ? null : fields.word("begin", query.begin);
        String target = query.target == null ? null : fields.word("target", query.target);
        fields.problems.refuseIfAny();
        String fixed = begin == null ? target : begin;
        return new PuzzleOrder(
                fixed == null
                        ? Objects.requireNonNullElse(query.length, DEFAULT_PUZZLE_LENGTH)
                        : Alphabet.CODE_POINTS.length(fixed),
                Objects.requireNonNullElse(query.steps, DEFAULT_PUZZLE_STEPS),
                Objects.requireNonNullElse(query.maxRarity, DEFAULT_PUZZLE_RARITY),
                query.hasSeed()
                        ? Objects.requireNonNull(query.seed)
                        : HexFormat.of().toHexDigits(ThreadLocalRandom.current().nextLong()),
                begin,
                target);
    }

    /** An unknown dictionary in the path is a 404, unless the query has already failed validation. */
    private FieldReader fieldsUnder(String name, Errors validation, Budget budget) {
        FieldReader fields = new FieldReader(validation, limits, budget);
        if (fields.problems.isEmpty()) {
            dictionary(name);
        }
        return fields;
    }

    WordList wordList(ListFields request, FieldReader fields) {
        List<String> words = fields.words("words", request.words);
        if (request.dictionary == null && request.words != null) {
            if (words.isEmpty()) {
                fields.problems.add("words", "is empty", "list some words, or name a dictionary such as en");
            }
            return WordList.of(words);
        }
        String name = Objects.requireNonNullElse(request.dictionary, Dictionaries.DEFAULT);
        Dictionary dictionary = dictionaries.find(Words.normalize(name));
        if (!words.isEmpty()) {
            fields.problems.add("dictionary", "cannot stand beside words", "give one of the two");
        } else if (dictionary == null) {
            fields.problems.add("dictionary", Quote.of(name) + " is unknown; " + knownDictionaries(), "");
        }
        return new WordList(dictionary, List.of());
    }

    private String knownDictionaries() {
        return dictionaries.all().stream()
                .limit(DICTIONARIES_NAMED)
                .map(Dictionary::name)
                .collect(Collectors.joining(", ", "GET /dictionaries lists the known ones: ", ""));
    }
}
