package io.wordladder.ladder;

import io.wordladder.dictionary.ChosenList;
import io.wordladder.dictionary.Dictionaries;
import io.wordladder.dictionary.RequestChecker;
import io.wordladder.engine.model.Ends;
import io.wordladder.engine.model.Rules;
import io.wordladder.engine.model.RungPattern;
import io.wordladder.ladder.LadderRequests.AllRequest;
import io.wordladder.ladder.LadderRequests.BatchRequest;
import io.wordladder.ladder.LadderRequests.CheckRequest;
import io.wordladder.ladder.LadderRequests.FillRequest;
import io.wordladder.ladder.LadderRequests.LadderRequest;
import io.wordladder.ladder.LadderRequests.LongestQuery;
import io.wordladder.ladder.LadderRequests.RulesRequest;
import io.wordladder.settings.Settings;
import io.wordladder.web.admission.RequestBudget;
import io.wordladder.web.errors.FieldProblems;
import java.util.List;
import java.util.Objects;
import org.springframework.stereotype.Component;

/**
 * Turns each request into the immutable question that the {@link LadderService} answers, or refuses it with all its
 * faults together. In a question, every word is normalised, and every default is filled in.
 */
@Component
public class LadderQuestions {
    /** Which ladder is the best one. */
    public enum Prefer {
        SHORT,
        COMMON
    }

    /**
     * A question about the ladders between two words.
     *
     * @param list the words to search: {@code list.lexicon()} is the engine's view of them
     * @param budget the time and memory that this request may use
     */
    public record Question(ChosenList list, Ends ends, Rules rules, Prefer prefer, RequestBudget budget) {}

    public record PageQuestion(Question ladders, long offset, int limit) {}

    public record CheckQuestion(Question puzzle, List<String> path, List<String> veto) {}

    public record BatchQuestion(ChosenList list, List<Ends> pairs, Rules rules, Prefer prefer, RequestBudget budget) {}

    public record FillQuestion(
            ChosenList list, List<RungPattern> rungs, Rules rules, int limit, RequestBudget budget) {}

    public record LongestQuestion(ChosenList list, int length, boolean showHidden, RequestBudget budget) {}

    private static final List<Prefer> PREFERENCES = List.of(Prefer.values());

    private final Dictionaries dictionaries;
    private final Settings.Limits limits;

    LadderQuestions(Dictionaries dictionaries, Settings settings) {
        this.dictionaries = dictionaries;
        limits = settings.limits();
    }

    public Question ladder(LadderRequest request, FieldProblems problems, RequestBudget budget) {
        RequestChecker checker = chooseList(request, problems, budget);
        Rules rules = rules(request, checker);
        Ends ends = checker.ends("", request.begin, request.target, rules.moves());
        Prefer prefer = checker.choice("prefer", request.prefer, PREFERENCES);
        return new Question(checker.listOrRefuse(), ends, rules, prefer, budget);
    }

    private RequestChecker chooseList(RulesRequest request, FieldProblems problems, RequestBudget budget) {
        RequestChecker checker = new RequestChecker(dictionaries, limits, problems, budget);
        checker.chooseList(request, Dictionaries.DEFAULT);
        return checker;
    }

    private static Rules rules(RulesRequest request, RequestChecker checker) {
        List<String> avoid = checker.words("avoid", request.avoid);
        return new Rules(checker.moves(request.moves), avoid, request.maxRarity, request.showHidden);
    }

    /** For the routes that show all shortest ladders, and so have no other preference. */
    public Question shortest(LadderRequest request, FieldProblems problems, RequestBudget budget) {
        RequestChecker checker = chooseList(request, problems, budget);
        Rules rules = rules(request, checker);
        Ends ends = checker.ends("", request.begin, request.target, rules.moves());
        if (checker.choice("prefer", request.prefer, PREFERENCES) == Prefer.COMMON) {
            String message = "cannot be common here, since this route shows shortest ladders";
            checker.reject("prefer", message, "leave it out, or ask /ladder");
        }
        return new Question(checker.listOrRefuse(), ends, rules, Prefer.SHORT, budget);
    }

    public PageQuestion page(AllRequest request, FieldProblems problems, RequestBudget budget) {
        RequestChecker checker = chooseList(request, problems, budget);
        Rules rules = rules(request, checker);
        Ends ends = checker.ends("", request.begin, request.target, rules.moves());
        int limit = checker.pageSize(request.limit, 100);
        return new PageQuestion(
                new Question(checker.listOrRefuse(), ends, rules, Prefer.SHORT, budget), request.offset, limit);
    }

    public CheckQuestion check(CheckRequest request, FieldProblems problems, RequestBudget budget) {
        RequestChecker checker = chooseList(request, problems, budget);
        Rules rules = rules(request, checker);
        Ends ends = checker.ends("", request.begin, request.target, rules.moves());
        List<String> path = checker.words("path", request.path);
        List<String> veto = checker.words("veto", request.veto);
        return new CheckQuestion(new Question(checker.listOrRefuse(), ends, rules, Prefer.SHORT, budget), path, veto);
    }

    public BatchQuestion batch(BatchRequest request, FieldProblems problems, RequestBudget budget) {
        RequestChecker checker = chooseList(request, problems, budget);
        Rules rules = rules(request, checker);
        List<Ends> pairs = checker.pairs("pairs", Objects.requireNonNullElse(request.pairs, List.of()), rules.moves());
        Prefer prefer = checker.choice("prefer", request.prefer, PREFERENCES);
        return new BatchQuestion(checker.listOrRefuse(), pairs, rules, prefer, budget);
    }

    public FillQuestion fill(FillRequest request, FieldProblems problems, RequestBudget budget) {
        RequestChecker checker = chooseList(request, problems, budget);
        Rules rules = rules(request, checker);
        int limit = checker.pageSize(request.limit, 10);
        List<RungPattern> rungs = List.of();
        if (request.rungs != null && !checker.isFaulty("rungs")) {
            rungs = TypedRungs.read(request.rungs, rules.moves(), checker);
        }
        return new FillQuestion(checker.listOrRefuse(), rungs, rules, limit, budget);
    }

    public LongestQuestion longest(LongestQuery query, FieldProblems problems, RequestBudget budget) {
        RequestChecker checker = new RequestChecker(dictionaries, limits, problems, budget);
        checker.chooseDictionary(query.name);
        return new LongestQuestion(checker.listOrRefuse(), query.length, query.showHidden, budget);
    }
}
