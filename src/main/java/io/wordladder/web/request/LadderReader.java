package io.wordladder.web.request;

import io.wordladder.guard.Budget;
import io.wordladder.service.Question;
import io.wordladder.service.Settings;
import io.wordladder.words.Ends;
import io.wordladder.words.Move;
import io.wordladder.words.Rarity;
import io.wordladder.words.Rules;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import org.springframework.stereotype.Component;
import org.springframework.validation.Errors;

/**
 * Turns a request about ladders into the question that the service takes. It makes the checks that Bean Validation
 * cannot, because they need a setting, a dictionary or a second field. Then it refuses all faulty fields together.
 */
@Component
public class LadderReader {
    private static final int DEFAULT_PAGE_SIZE = 100;

    private final DictionaryReader lists;
    private final Settings.Limits limits;

    LadderReader(DictionaryReader lists, Settings settings) {
        this.lists = lists;
        limits = settings.limits();
    }

    public Question question(LadderRequest request, Errors validation, Budget budget) {
        FieldReader fields = new FieldReader(validation, limits, budget);
        Question question = question(request, fields);
        fields.problems.refuseIfAny();
        return question;
    }

    public Question.Batch batch(BatchRequest request, Errors validation, Budget budget) {
        FieldReader fields = new FieldReader(validation, limits, budget);
        Set<Move> moves = fields.moves(request.moves);
        List<Ends> pairs = fields.pairs("pairs", request.pairs, moves);
        Question.Batch batch =
                new Question.Batch(pairs, lists.wordList(request, fields), rules(request, moves, fields));
        fields.problems.refuseIfAny();
        return batch;
    }

    public Question.Page page(AllRequest request, Errors validation, Budget budget) {
        FieldReader fields = new FieldReader(validation, limits, budget);
        int limit = Objects.requireNonNullElse(request.limit, Math.min(DEFAULT_PAGE_SIZE, limits.pageSize()));
        if (limit > limits.pageSize()) {
            fields.problems.add("limit", "is past the page-size limit of " + limits.pageSize(), "page with offset");
        }
        Question question = question(request, fields);
        fields.problems.refuseIfAny();
        return new Question.Page(question, Objects.requireNonNullElse(request.offset, 0L), limit);
    }

    public Question.Attempt attempt(CheckRequest request, Errors validation, Budget budget) {
        FieldReader fields = new FieldReader(validation, limits, budget);
        Question.Attempt attempt = new Question.Attempt(question(request, fields), fields.words("path", request.path));
        fields.problems.refuseIfAny();
        return attempt;
    }

    private Question question(QuestionFields request, FieldReader fields) {
        Set<Move> moves = fields.moves(request.moves);
        Ends ends = fields.ends("", request.begin, request.target, moves);
        return new Question(ends, lists.wordList(request, fields), rules(request, moves, fields));
    }

    private static Rules rules(RuleFields request, Set<Move> moves, FieldReader fields) {
        return new Rules(
                moves,
                fields.words("avoid", request.avoid),
                Objects.requireNonNullElse(request.maxRarity, Rarity.OBSCURE));
    }
}
