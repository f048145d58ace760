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
import io.wordladder.puzzle.VetoedSeries;
import io.wordladder.service.SeriesReply.SeriesPuzzle;
import io.wordladder.service.question.PuzzleQuestions;
import io.wordladder.service.question.Question;
import io.wordladder.service.question.WordSource;
import io.wordladder.service.request.SeriesRequest;
import io.wordladder.settings.Settings;
import java.util.List;
import java.util.function.BiFunction;
import java.util.function.IntFunction;
import java.util.function.IntPredicate;
import org.springframework.stereotype.Service;

/** Draws series of puzzles. */
@Service
public class SeriesService {
    /** A dictionary's series is drawn this many puzzles at a time, so that requests can take up each other's progress. */
    private static final int PUZZLES_PER_STRETCH = 16;

    private static final int USUAL_PAGE_SIZE = 30;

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
        return page(questions.seriesPage(request, USUAL_PAGE_SIZE, problems, budget), budget);
    }

    SeriesReply page(Question.SeriesPage page, Budget budget) {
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
        // Drawing and solving one puzzle looks at about as many words as its length has.
        budget.expect(page.limit() * graph.numbersOfLength(order.length()).count());
        Series series = new Series(graph, endChoice(page.list(), graph), order, budget);
        int wanted = page.limit() == 0 ? 0 : page.offset() + page.limit();
        IntFunction<Series.Drawn> original =
                count -> drawUpTo(count, series::draw, page.list(), order.showingHidden(), List.of());
        boolean hides = graph.hasHiddenWords() && !order.rules().showHidden();
        VetoedSeries vetoed = page.veto().isEmpty() && !hides ? null : series.withVeto(page.veto(), original);
        Series.Drawn drawn = vetoed == null
                ? original.apply(wanted)
                : drawUpTo(wanted, vetoed::draw, page.list(), order, page.veto());
        ReplySize size = new ReplySize(limits, budget);
        List<SeriesPuzzle> puzzles = drawn.pairs().stream()
                .skip(page.offset())
                .limit(page.limit())
                .map(pair -> describe(vetoed == null ? series.solve(pair) : vetoed.solve(pair), size))
                .toList();
        boolean exhausted = puzzles.size() < page.limit();
        String detail =
                exhausted ? PuzzleAdvice.whyEnded(page, graph, drawn.pairs().size(), budget) : null;
        return new SeriesReply(puzzles, exhausted, order.seed(), page.list().name(), detail);
    }

    private static EndChoice endChoice(WordSource list, WordGraph graph) {
        IntPredicate usual = word -> GoodEnds.includes(graph, word);
        return list instanceof WordSource.Named named
                ? new EndChoice(named.dictionary().goodEnds(usual), named.dictionary()::isNeverAnEnd)
                : new EndChoice(usual, word -> false);
    }

    /** Draws at least so many puzzles. A dictionary's series goes on from those that other requests have drawn. */
    private Series.Drawn drawUpTo(
            int wanted,
            BiFunction<Series.Drawn, Integer, Series.Drawn> goOn,
            WordSource list,
            SeriesOrder order,
            List<String> veto) {
        if (!(list instanceof WordSource.Named named)) {
            return goOn.apply(Series.Drawn.NOTHING, wanted);
        }
        CacheKeys.Progress key = new CacheKeys.Progress(named.dictionary(), order, veto);
        Series.Drawn drawn = Series.Drawn.NOTHING;
        while (drawn.pairs().size() < wanted && !drawn.ended()) {
            Series.Drawn kept = cache.find(key);
            if (kept != null && kept.isAheadOf(drawn)) {
                drawn = kept;
            } else {
                drawn = goOn.apply(drawn, Math.min(wanted, drawn.pairs().size() + PUZZLES_PER_STRETCH));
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
