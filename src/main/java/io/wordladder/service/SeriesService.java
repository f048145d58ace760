package io.wordladder.service;

import io.wordladder.guard.Budget;
import io.wordladder.guard.ErrorCode;
import io.wordladder.guard.FieldProblems;
import io.wordladder.guard.Quote;
import io.wordladder.index.WordGraph;
import io.wordladder.puzzle.EndChoice;
import io.wordladder.puzzle.GoodEnds;
import io.wordladder.puzzle.Puzzle;
import io.wordladder.puzzle.Series;
import io.wordladder.puzzle.SeriesOrder;
import io.wordladder.service.SeriesReply.SeriesPuzzle;
import io.wordladder.service.question.PuzzleQuestions;
import io.wordladder.service.question.Question;
import io.wordladder.service.question.WordSource;
import io.wordladder.service.request.SeriesRequest;
import io.wordladder.settings.Settings;
import java.util.List;
import java.util.function.IntPredicate;
import org.springframework.stereotype.Service;

/** Draws series of puzzles. */
@Service
public class SeriesService {
    /** A dictionary's series is drawn this many puzzles at a time, so that requests can take up each other's progress. */
    private static final int PUZZLES_PER_STRETCH = 16;

    private final PuzzleQuestions questions;
    private final AnswerCache cache;
    private final SearchMetrics metrics;
    private final Settings.Limits limits;

    SeriesService(PuzzleQuestions questions, AnswerCache cache, SearchMetrics metrics, Settings settings) {
        this.questions = questions;
        this.cache = cache;
        this.metrics = metrics;
        limits = settings.limits();
    }

    public SeriesReply series(SeriesRequest request, FieldProblems problems, Budget budget) {
        Question.SeriesPage page = questions.seriesPage(request, problems, budget);
        return metrics.time(
                "series",
                reply -> !reply.puzzles().isEmpty(),
                () -> page.list() instanceof WordSource.Named
                        ? cache.get(new CacheKeys.Page(page), budget, () -> draw(page, budget))
                        : draw(page, budget));
    }

    private SeriesReply draw(Question.SeriesPage page, Budget budget) {
        SeriesOrder order = page.order();
        IntPredicate lengths = length -> length <= order.length() && length >= order.length() - GoodEnds.LONGEST_ENDING;
        WordGraph graph = page.list().graph(lengths, order.rules().moves(), budget);
        if (order.target() != null && !graph.contains(order.target())) {
            throw ErrorCode.NO_SUCH_PUZZLE.refusal(
                    "target " + Quote.of(order.target()) + " is not in the word list; choose a listed word");
        }
        Series series = new Series(graph, endChoice(page.list(), graph), order, budget);
        int wanted = page.limit() == 0 ? 0 : page.offset() + page.limit();
        Series.Drawn drawn = page.list() instanceof WordSource.Named named
                ? resume(series, new CacheKeys.Progress(named.dictionary(), order), wanted)
                : series.draw(Series.Drawn.NOTHING, wanted);
        ReplySize size = new ReplySize(limits, budget);
        List<SeriesPuzzle> puzzles = drawn.pairs().stream()
                .skip(page.offset())
                .limit(page.limit())
                .map(pair -> describe(series.solve(pair), size))
                .toList();
        return new SeriesReply(
                puzzles,
                puzzles.size() < page.limit(),
                order.seed(),
                page.list().name());
    }

    private static EndChoice endChoice(WordSource list, WordGraph graph) {
        IntPredicate usual = word -> GoodEnds.includes(graph, word);
        return list instanceof WordSource.Named named
                ? new EndChoice(named.dictionary().goodEnds(usual), named.dictionary()::isHidden)
                : new EndChoice(usual, word -> false);
    }

    /** Goes on from the puzzles that other requests have drawn of this series. */
    private Series.Drawn resume(Series series, CacheKeys.Progress key, int wanted) {
        Series.Drawn drawn = Series.Drawn.NOTHING;
        while (drawn.pairs().size() < wanted && !drawn.ended()) {
            Series.Drawn kept = cache.find(key);
            if (kept != null && kept.isAheadOf(drawn)) {
                drawn = kept;
            } else {
                drawn = series.draw(drawn, Math.min(wanted, drawn.pairs().size() + PUZZLES_PER_STRETCH));
                cache.keep(key, drawn, Series.Drawn::isAheadOf);
            }
        }
        return drawn;
    }

    private static SeriesPuzzle describe(Puzzle puzzle, ReplySize size) {
        List<String> path = puzzle.drawable().path();
        int steps = puzzle.drawable().steps();
        size.add(path.size());
        String count = size.rank(puzzle.all()).count().toString();
        String ways = puzzle.drawable().equals(puzzle.all())
                ? count
                : size.rank(puzzle.drawable()).count().toString();
        return new SeriesPuzzle(path.get(0), path.get(steps), steps, path, count, ways);
    }
}
