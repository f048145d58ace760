package io.wordladder.puzzle;

import io.wordladder.engine.PuzzleSeries;
import io.wordladder.engine.model.Ends;
import io.wordladder.engine.model.HeapSize;
import io.wordladder.engine.model.Puzzle;
import io.wordladder.engine.model.PuzzleOrder;
import io.wordladder.settings.Settings;
import io.wordladder.text.Quote;
import io.wordladder.web.ReplySize;
import io.wordladder.web.SearchMetrics;
import io.wordladder.web.admission.AnswerCache;
import io.wordladder.web.admission.RequestBudget;
import io.wordladder.web.errors.ErrorCode;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Service;

/** Draws single puzzles, and series of them. */
@Service
public class PuzzleService {
    /** The heap that a kept puzzle takes, without its path. The path's words belong to the dictionary. */
    private static final int BYTES_PER_PUZZLE = 400;

    /** Some puzzles. If there are fewer than were asked for, {@code detail} says why. */
    private record Drawn(List<Puzzle> puzzles, @Nullable String detail) {
        long bytes() {
            return HeapSize.ofText(detail)
                    + puzzles.stream()
                            .mapToLong(puzzle -> BYTES_PER_PUZZLE
                                    + (long) HeapSize.LIST_ENTRY * puzzle.path().size())
                            .sum();
        }
    }

    private final AnswerCache cache;
    private final SearchMetrics metrics;
    private final Settings.Limits limits;

    PuzzleService(AnswerCache cache, SearchMetrics metrics, Settings settings) {
        this.cache = cache;
        this.metrics = metrics;
        limits = settings.limits();
    }

    public PuzzleReply puzzle(PuzzleQuery query) {
        PuzzleOrder order = query.order();
        AnswerCache.Key key = AnswerCache.Key.of("puzzle", query.namedList().name(), order);
        Drawn drawn = metrics.time(
                "puzzle",
                one -> one.detail() == null,
                () -> cache.get(
                        key,
                        Drawn::bytes,
                        () -> query.lexicon()
                                .puzzle(order)
                                .map(puzzle -> new Drawn(List.of(puzzle), null))
                                .orElseGet(() -> new Drawn(List.of(), PuzzleAdvice.noSuchPuzzle(query)))));
        if (drawn.detail() != null) {
            throw ErrorCode.NO_SUCH_PUZZLE.refusal(drawn.detail());
        }
        Puzzle puzzle = drawn.puzzles().get(0);
        new ReplySize(limits).add(puzzle.path().size());
        return new PuzzleReply(
                puzzle.begin(),
                puzzle.target(),
                puzzle.steps(),
                puzzle.path(),
                puzzle.count().toString(),
                order.seed());
    }

    public SeriesReply series(SeriesRequest request) {
        Drawn page = metrics.time("series", drawn -> !drawn.puzzles().isEmpty(), () -> page(request));
        return new SeriesReply(
                page.puzzles().stream().map(SeriesReply.SeriesPuzzle::of).toList(),
                page.detail() != null,
                request.order().seed(),
                request.dictionaryName(),
                page.detail());
    }

    /** A dictionary's pages are kept, and so is how far each of its series has been drawn. */
    private Drawn page(SeriesRequest request) {
        String name = request.dictionaryName();
        if (name == null) {
            RequestBudget.current().awaitCore();
            return draw(open(request), request);
        }
        AnswerCache.Key afterVeto = AnswerCache.Key.of("vetoed series", name, request.order(), request.veto);
        return cache.get(AnswerCache.Key.of(afterVeto, request.offset, request.pageSize), Drawn::bytes, () -> {
            AnswerCache.Key beforeVeto =
                    AnswerCache.Key.of("series", name, request.order().showingHidden());
            PuzzleSeries.Progress before = cache.getOrCreate(beforeVeto, PuzzleSeries.Progress::new);
            PuzzleSeries.Progress after = cache.getOrCreate(afterVeto, PuzzleSeries.Progress::new);
            try {
                PuzzleSeries series = open(request);
                series.resume(before, after);
                return draw(series, request);
            } finally {
                cache.put(beforeVeto, before, before.bytes());
                cache.put(afterVeto, after, after.bytes());
            }
        });
    }

    private static PuzzleSeries open(SeriesRequest request) {
        PuzzleSeries series = request.lexicon().series(request.order(), request.veto);
        String target = request.order().target();
        if (target != null && !request.lexicon().contains(target)) {
            throw ErrorCode.NO_SUCH_PUZZLE.refusal(
                    "target " + Quote.of(target) + " is not in the word list; choose a listed word");
        }
        return series;
    }

    private Drawn draw(PuzzleSeries series, SeriesRequest request) {
        List<Ends> pairs = series.draw(request.pageSize == 0 ? 0 : request.offset + request.pageSize);
        ReplySize size = new ReplySize(limits);
        List<Puzzle> puzzles = new ArrayList<>();
        for (Ends pair : pairs.subList(Math.min(request.offset, pairs.size()), pairs.size())) {
            Puzzle puzzle = series.solve(pair);
            size.add(puzzle.path().size());
            puzzles.add(puzzle);
        }
        return new Drawn(
                puzzles, puzzles.size() < request.pageSize ? PuzzleAdvice.whyEnded(request, pairs.size()) : null);
    }
}
