package io.wordladder.service.question;

import io.wordladder.dictionary.Dictionary;
import io.wordladder.guard.Budget;
import io.wordladder.guard.ErrorCode;
import io.wordladder.guard.FieldProblems;
import io.wordladder.guard.Quote;
import io.wordladder.service.request.LongestQuery;
import io.wordladder.service.request.NeighborsQuery;
import io.wordladder.words.Move;
import io.wordladder.words.Rarity;
import io.wordladder.words.Rules;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import org.springframework.stereotype.Component;

/** Reads the requests about one dictionary. Each method refuses its request if any field is faulty. */
@Component
public class DictionaryQuestions {
    private final ListChooser lists;

    DictionaryQuestions(ListChooser lists) {
        this.lists = lists;
    }

    public Dictionary dictionary(String name) {
        return lists.dictionaryInPath(name, new FieldProblems());
    }

    public Question.Lookup lookup(
            String name, String text, NeighborsQuery query, FieldProblems problems, Budget budget) {
        Dictionary dictionary = lists.dictionaryInPath(name, problems);
        String word = lists.wordReader(dictionary, problems, budget).word("word", text);
        if (problems.isEmpty() && !dictionary.contains(word)) {
            throw ErrorCode.NOT_FOUND.refusal(Quote.of(word) + " is not in the dictionary " + dictionary.name());
        }
        Set<Move> moves = Options.moves(query.moves(), problems);
        problems.refuseIfAny();
        int maxRarity = Objects.requireNonNullElse(query.maxRarity(), Rarity.OBSCURE);
        return new Question.Lookup(
                dictionary, word, new Rules(moves, List.of(), maxRarity, Boolean.TRUE.equals(query.showHidden())));
    }

    public Question.Longest longest(String name, LongestQuery query, FieldProblems problems) {
        Dictionary dictionary = lists.dictionaryInPath(name, problems);
        problems.refuseIfAny();
        return new Question.Longest(
                dictionary,
                Objects.requireNonNull(query.length()),
                Rules.CLASSIC.withShowHidden(Boolean.TRUE.equals(query.showHidden())));
    }
}
