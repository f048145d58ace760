package io.wordladder.dictionary;

import io.wordladder.engine.model.Rules;
import io.wordladder.settings.Settings;
import io.wordladder.web.admission.RequestBudget;
import io.wordladder.web.errors.FieldProblems;
import java.util.List;
import org.springframework.stereotype.Component;

/** Turns a request into the question that the {@link DictionaryService} answers, or refuses it with all its faults. */
@Component
public class DictionaryQuestions {
    /** A normalised word, and the rules that say which of its neighbours are wanted. */
    public record WordQuestion(ChosenList list, String word, Rules rules, RequestBudget budget) {}

    private final Dictionaries dictionaries;
    private final Settings.Limits limits;

    DictionaryQuestions(Dictionaries dictionaries, Settings settings) {
        this.dictionaries = dictionaries;
        limits = settings.limits();
    }

    WordQuestion word(NeighborsQuery query, FieldProblems problems, RequestBudget budget) {
        RequestChecker checker = new RequestChecker(dictionaries, limits, problems, budget);
        checker.chooseDictionary(query.name);
        String word = checker.word("word", query.word);
        Rules rules = new Rules(checker.moves(query.moves), List.of(), query.maxRarity, query.showHidden);
        return new WordQuestion(checker.listOrRefuse(), word, rules, budget);
    }
}
