package io.wordladder.service;

import io.wordladder.guard.Budget;
import io.wordladder.guard.FieldProblems;
import io.wordladder.puzzle.Puzzle;
import io.wordladder.puzzle.PuzzleDraw;
import io.wordladder.service.DictionaryReplies.PuzzleReply;
import io.wordladder.service.question.PuzzleQuestions;
import io.wordladder.service.question.Question;
import io.wordladder.service.request.PuzzleQuery;
import io.wordladder.settings.Settings;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import org.springframework.stereotype.Service;

/** Draws single puzzles. */
@Service
public class PuzzleService {
    private final PuzzleQuestions questions;
    private final AnswerCache cache;
    private final SearchMetrics metrics;
    private final Settings.Limits limits;

    PuzzleService(PuzzleQuestions questions, AnswerCache cache, SearchMetrics metrics, Settings settings) {
        this.questions = questions;
        this.cache = cache;
        this.metrics = metrics;
        limits = settings.limits();
    }

    public PuzzleReply puzzle(String name, PuzzleQuery query, FieldProblems problems, Budget budget) {
        Question.Draw question = questions.draw(name, query, problems, budget);
        Supplier<Optional<PuzzleReply>> shared =
                () -> cache.get(new CacheKeys.SinglePuzzle(question), budget, () -> draw(question, budget));
        return metrics.time("puzzle", Optional::isPresent, shared)
                .orElseThrow(() -> PuzzleAdvice.noSuchPuzzle(question.dictionary(), question.order(), budget));
    }

    private Optional<PuzzleReply> draw(Question.Draw question, Budget budget) {
        return new PuzzleDraw(
                        question.dictionary().graph(), question.dictionary()::isNeverAnEnd, question.order(), budget)
                .draw()
                .map(puzzle -> describe(puzzle, question.order().seed(), new ReplySize(limits, budget)));
    }

    private static PuzzleReply describe(Puzzle puzzle, String seed, ReplySize size) {
        List<String> path = puzzle.drawable().path();
        int steps = puzzle.drawable().steps();
        size.add(path.size());
        String count = size.rank(puzzle.all()).count().toString();
        return new PuzzleReply(path.get(0), path.get(steps), steps, path, count, seed);
    }
}
