package io.wordladder.service.question;

import io.wordladder.guard.Budget;
import io.wordladder.guard.FieldProblems;
import io.wordladder.service.request.AllRequest;
import io.wordladder.service.request.BatchRequest;
import io.wordladder.service.request.CheckRequest;
import io.wordladder.service.request.LadderRequest;
import io.wordladder.service.request.ListFields;
import io.wordladder.service.request.QuestionFields;
import io.wordladder.service.request.RuleFields;
import io.wordladder.settings.Settings;
import io.wordladder.words.Ends;
import io.wordladder.words.Move;
import io.wordladder.words.Rarity;
import io.wordladder.words.Rules;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import org.springframework.stereotype.Component;

/** Reads the requests of the {@code /ladder} routes. Each method refuses its request if any field is faulty. */
@Component
public class LadderQuestions {
    private static final int USUAL_PAGE_SIZE = 100;

    private final ListChooser lists;
    private final Settings.Limits limits;

    LadderQuestions(ListChooser lists, Settings settings) {
        this.lists = lists;
        limits = settings.limits();
    }

    public Question.Single single(LadderRequest request, FieldProblems problems, Budget budget) {
        Question question = question(request, lists.wordReader(request, problems, budget), problems);
        Question.Preference prefer = Options.preference(request.prefer(), problems);
        problems.refuseIfAny();
        return new Question.Single(question, prefer);
    }

    /** For the routes that show all shortest ladders. */
    public Question shortestOnly(LadderRequest request, FieldProblems problems, Budget budget) {
        Question question = question(request, lists.wordReader(request, problems, budget), problems);
        if (Options.preference(request.prefer(), problems) == Question.Preference.COMMON) {
            problems.add(
                    "prefer",
                    "cannot be common here, since this route shows shortest ladders",
                    "leave it out, or ask /ladder");
        }
        problems.refuseIfAny();
        return question;
    }

    public Question.Page page(AllRequest request, FieldProblems problems, Budget budget) {
        int limit = Options.pageSize(request.limit(), USUAL_PAGE_SIZE, limits, problems);
        Question question = question(request, lists.wordReader(request, problems, budget), problems);
        problems.refuseIfAny();
        return new Question.Page(question, Objects.requireNonNullElse(request.offset(), 0L), limit);
    }

    public Question.Attempt attempt(CheckRequest request, FieldProblems problems, Budget budget) {
        WordReader words = lists.wordReader(request, problems, budget);
        Question question = question(request, words, problems);
        List<String> path = words.optionalList("path", request.path());
        List<String> veto = words.optionalList("veto", request.veto());
        problems.refuseIfAny();
        return new Question.Attempt(question, path, veto);
    }

    public Question.Batch batch(BatchRequest request, FieldProblems problems, Budget budget) {
        WordReader words = lists.wordReader(request, problems, budget);
        Set<Move> moves = Options.moves(request.moves(), problems);
        List<Ends> pairs = words.pairs("pairs", request.pairs(), moves);
        WordSource source = lists.source(request, words, problems);
        Rules rules = rules(request, moves, words);
        Question.Preference prefer = Options.preference(request.prefer(), problems);
        problems.refuseIfAny();
        return new Question.Batch(pairs, source, rules, prefer);
    }

    private Question question(QuestionFields request, WordReader words, FieldProblems problems) {
        Set<Move> moves = Options.moves(request.moves(), problems);
        Ends ends = words.ends(request, moves);
        WordSource source = lists.source(request, words, problems);
        return new Question(ends, source, rules(request, moves, words));
    }

    private static <R extends RuleFields & ListFields> Rules rules(R request, Set<Move> moves, WordReader words) {
        int maxRarity = Objects.requireNonNullElse(request.maxRarity(), Rarity.OBSCURE);
        return new Rules(
                moves,
                words.optionalList("avoid", request.avoid()),
                maxRarity,
                Boolean.TRUE.equals(request.showHidden()));
    }
}
