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
import io.wordladder.words.Rarity;
import java.util.BitSet;
import java.util.List;
import java.util.Optional;
import java.util.function.IntPredicate;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.springframework.stereotype.Service;

/** Draws single puzzles, and series of them. */
@Service
public class PuzzleService {
    /** A series is drawn this many puzzles at a time, so that requests can take up each other's progress. */
    private static final int PUZZLES_PER_STRETCH = 16;

    // The words themselves belong to the dictionary, so a kept answer only refers to them.
    private static final int BYTES_PER_PAIR = 32;
    private static final int BYTES_PER_PUZZLE = 400;
    private static final int BYTES_PER_WORD = 8;

    private final AnswerCache cache;
    private final SearchMetrics metrics;
    private final Settings.Limits limits;

    PuzzleService(AnswerCache cache, SearchMetrics metrics, Settings settings) {
        this.cache = cache;
        this.metrics = metrics;
        limits = settings.limits();
    }

    public PuzzleReply puzzle(Question.Draw question, Budget budget) {
        PuzzleOrder order = question.order();
        long bytes = AnswerCache.bytesOf(Stream.of(order.seed(), order.begin(), order.target()));
        Supplier<Optional<PuzzleReply>> shared = () -> cache.share(
                new AnswerCache.Key("puzzle", question, bytes),
                () -> draw(question, budget),
                drawn -> drawn.map(puzzle -> bytesOf(puzzle.path())).orElse(0L));
        return metrics.time("puzzle", Optional::isPresent, shared)
                .orElseThrow(() -> noSuchPuzzle(question.dictionary(), order, budget));
    }

    public SeriesReply series(Question.SeriesPage page, Budget budget) {
        Supplier<SeriesReply> work = () -> draw(page, budget);
        Supplier<SeriesReply> shared = () -> cache.share(
                new AnswerCache.Key("page", page, bytesOf(page.order())),
                work,
                reply -> reply.puzzles().stream()
                        .mapToLong(puzzle -> bytesOf(puzzle.path()))
                        .sum());
        return metrics.time(
                "series", reply -> !reply.puzzles().isEmpty(), page.list().dictionary() == null ? work : shared);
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
        List<Ends> pairs = dictionary == null
                ? series.draw(Series.Drawn.NOTHING, wanted).pairs()
                : resume(series, new AnswerCache.Key("series", List.of(dictionary, order), bytesOf(order)), wanted);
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

    /** Goes on from the puzzles that other requests have drawn of this series. */
    private List<Ends> resume(Series series, AnswerCache.Key key, int wanted) {
        Series.Drawn drawn = Series.Drawn.NOTHING;
        while (drawn.pairs().size() < wanted && !drawn.ended()) {
            Series.Drawn kept = cache.find(key);
            if (kept != null && bytesOf(kept) > bytesOf(drawn)) {
                drawn = kept;
            } else {
                drawn = series.draw(drawn, Math.min(wanted, drawn.pairs().size() + PUZZLES_PER_STRETCH));
                cache.keep(key, drawn, bytesOf(drawn));
            }
        }
        return drawn.pairs();
    }

    /** The one byte more makes a series that is known to end the larger of two. */
    private static long bytesOf(Series.Drawn drawn) {
        return (long) BYTES_PER_PAIR * drawn.pairs().size() + (drawn.ended() ? 1 : 0);
    }

    private static long bytesOf(List<String> path) {
        return BYTES_PER_PUZZLE + (long) BYTES_PER_WORD * path.size();
    }

    private static long bytesOf(SeriesOrder order) {
        return AnswerCache.bytesOf(Stream.of(order.seed(), order.fixedEnd()))
                + AnswerCache.bytesOf(order.rules().avoid().stream())
                + AnswerCache.bytesOf(order.skip().stream().flatMap(pair -> Stream.of(pair.begin(), pair.target())))
                + (long) BYTES_PER_PAIR * (order.steps().size() + order.skip().size());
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

    private static Refusal noSuchPuzzle(Dictionary dictionary, PuzzleOrder order, Budget budget) {
        String target = order.target();
        if (target != null && !dictionary.contains(target)) {
            return ErrorCode.NO_SUCH_PUZZLE.refusal(
                    "target " + Quote.of(target) + " is not in the dictionary " + dictionary.name());
        }
        return ErrorCode.NO_SUCH_PUZZLE.refusal(dictionary.name() + " has no such puzzle of length " + order.length()
                + " with steps " + order.steps() + " and maxRarity " + order.maxRarity() + "; "
                + advice(dictionary.graph(), order, budget));
    }

    /** Tries the easiest puzzles, so that it advises only what works. */
    private static String advice(WordGraph graph, PuzzleOrder order, Budget budget) {
        IntPredicate hasOneStep = maxRarity -> new PuzzleDraw(
                        graph, new PuzzleOrder(order.length(), 1, maxRarity, "", order.begin(), order.target()), budget)
                .draw()
                .isPresent();
        if (hasOneStep.test(order.maxRarity())) {
            return "ask for fewer steps";
        }
        if (hasOneStep.test(Rarity.OBSCURE)) {
            return "raise maxRarity" + (order.steps() > 1 ? ", and perhaps ask for fewer steps" : "");
        }
        String fixed = order.begin() == null ? order.target() : order.begin();
        return fixed == null
                ? "no two words of that length are one change apart, so choose another length"
                : "no listed word is one change from " + Quote.of(fixed) + ", so choose another word";
    }
}
