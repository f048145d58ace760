package io.wordladder.service;

import io.wordladder.dictionary.Dictionary;
import io.wordladder.guard.Budget;
import io.wordladder.guard.ErrorCode;
import io.wordladder.guard.Quote;
import io.wordladder.guard.Refusal;
import io.wordladder.index.WordGraph;
import io.wordladder.puzzle.GoodEnds;
import io.wordladder.puzzle.Puzzle;
import io.wordladder.puzzle.PuzzleDraw;
import io.wordladder.puzzle.PuzzleDraw.PuzzleOrder;
import io.wordladder.puzzle.Series;
import io.wordladder.puzzle.SeriesOrder;
import io.wordladder.service.DictionaryReplies.PuzzleReply;
import io.wordladder.service.SeriesReply.SeriesPuzzle;
import io.wordladder.words.Ends;
import java.util.BitSet;
import java.util.List;
import java.util.Optional;
import java.util.function.IntPredicate;
import org.springframework.stereotype.Service;

/** Draws single puzzles, and series of them. */
@Service
public class PuzzleService {
    private final SearchMetrics metrics;
    private final Settings.Limits limits;

    PuzzleService(SearchMetrics metrics, Settings settings) {
        this.metrics = metrics;
        limits = settings.limits();
    }

    public PuzzleReply puzzle(Question.Draw question, Budget budget) {
        return metrics.time("puzzle", Optional::isPresent, () -> draw(question, budget))
                .orElseThrow(() -> noSuchPuzzle(question.dictionary(), question.order()));
    }

    public SeriesReply series(Question.SeriesPage page, Budget budget) {
        return metrics.time("series", reply -> !reply.puzzles().isEmpty(), () -> draw(page, budget));
    }

    private Optional<PuzzleReply> draw(Question.Draw question, Budget budget) {
        PuzzleOrder order = question.order();
        return new PuzzleDraw(question.dictionary().graph(), order, budget)
                .draw()
                .map(puzzle -> {
                    SeriesPuzzle solved = describe(puzzle, new ReplySize(limits, budget));
                    return new PuzzleReply(
                            solved.begin(),
                            solved.target(),
                            solved.steps(),
                            solved.path(),
                            solved.count(),
                            order.seed());
                });
    }

    private SeriesReply draw(Question.SeriesPage page, Budget budget) {
        SeriesOrder order = page.order();
        IntPredicate lengths = length -> length <= order.length() && length >= order.length() - GoodEnds.LONGEST_ENDING;
        WordGraph graph = page.list().graph(lengths, order.rules().moves(), budget);
        if (order.target() != null && !graph.contains(order.target())) {
            throw ErrorCode.NO_SUCH_PUZZLE.refusal(
                    "target " + Quote.of(order.target()) + " is not in the word list; choose a listed word");
        }
        Dictionary dictionary = page.list().dictionary();
        BitSet marked = dictionary == null ? null : dictionary.puzzleEnds();
        IntPredicate isGoodEnd = marked == null ? word -> GoodEnds.includes(graph, word) : marked::get;
        Series series = new Series(graph, isGoodEnd, order, budget);
        int wanted = page.limit() == 0 ? 0 : page.offset() + page.limit();
        List<Ends> pairs = series.draw(Series.Drawn.NOTHING, wanted).pairs();
        ReplySize size = new ReplySize(limits, budget);
        List<SeriesPuzzle> puzzles = pairs.stream()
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

    private static SeriesPuzzle describe(Puzzle puzzle, ReplySize size) {
        List<String> path = puzzle.common().path();
        int steps = puzzle.common().steps();
        size.add(path.size());
        String count = size.rank(puzzle.all()).count().toString();
        String ways = puzzle.common().equals(puzzle.all())
                ? count
                : size.rank(puzzle.common()).count().toString();
        return new SeriesPuzzle(path.get(0), path.get(steps), steps, path, count, ways);
    }

    private static Refusal noSuchPuzzle(Dictionary dictionary, PuzzleOrder order) {
        String target = order.target();
        String detail = target != null && !dictionary.contains(target)
                ? "target " + Quote.of(target) + " is not in the dictionary " + dictionary.name()
                : dictionary.name() + " has no such puzzle of length " + order.length() + " with steps " + order.steps()
                        + " and maxRarity " + order.maxRarity() + "; ask for fewer steps, or raise maxRarity";
        return ErrorCode.NO_SUCH_PUZZLE.refusal(detail);
    }
}
