package io.wordladder.puzzle;

import io.wordladder.engine.PuzzleSeries;
import io.wordladder.engine.model.Ends;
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
import org.springframework.stereotype.Service;

/** Draws single puzzles, and series of them. */
@Service
public class PuzzleService {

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
        Page drawn = metrics.time(
                "puzzle",
                one -> one.detail() == null,
                () -> cache.get(
                        key,
                        Page::bytes,
                        () -> query.lexicon()
                                .puzzle(order)
                                .map(puzzle -> new Page(List.of(puzzle), null, null))
                                .orElseGet(() -> new Page(List.of(), PuzzleAdvice.noSuchPuzzle(query), null))));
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
                order.seed(),
                query.clues().of(puzzle.path()));
    }

    public SeriesReply series(SeriesRequest request) {
        Page page = metrics.time("series", drawn -> !drawn.puzzles().isEmpty(), () -> page(request));
        new ReplySize(limits)
                .addClues(
                        request.clues().isEmpty()
                                ? 0
                                : page.puzzles().stream()
                                        .mapToLong(puzzle -> puzzle.path().size())
                                        .sum());
        return new SeriesReply(
                page.puzzles().stream()
                        .map(puzzle -> SeriesReply.SeriesPuzzle.of(puzzle, request.clues()))
                        .toList(),
                page.detail() != null,
                request.order().seed(),
                request.dictionaryName(),
                page.detail(),
                page.unused());
    }

    /** A dictionary's pages are kept, and so is how far each of its series has been drawn. */
    private Page page(SeriesRequest request) {
        String name = request.dictionaryName();
        if (request.related && request.order().related().isEmpty()) {
            throw ErrorCode.NO_SUCH_PUZZLE.refusal(
                    "only en and en-us have related pairs; choose one of them, or send your own pairs in place of related");
        }
        if (name == null || !request.ownPairs.isEmpty()) {
            RequestBudget.current().awaitCore();
            return request.ownPairs.isEmpty()
                    ? draw(open(request), request)
                    : OwnPairs.page(request, new ReplySize(limits));
        }
        AnswerCache.Key afterVeto = AnswerCache.Key.of("vetoed series", name, request.order(), request.unshown);
        return cache.get(AnswerCache.Key.of(afterVeto, request.offset, request.pageSize), Page::bytes, () -> {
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
        PuzzleSeries series = request.lexicon().series(request.order(), request.unshown);
        String target = request.order().target();
        if (target != null && !request.lexicon().contains(target)) {
            throw ErrorCode.NO_SUCH_PUZZLE.refusal(
                    "target " + Quote.of(target) + " is not in the word list; choose a listed word");
        }
        return series;
    }

    private Page draw(PuzzleSeries series, SeriesRequest request) {
        List<Ends> pairs = series.draw(request.pageSize == 0 ? 0 : request.offset + request.pageSize);
        ReplySize size = new ReplySize(limits);
        List<Puzzle> puzzles = new ArrayList<>();
        for (Ends pair : pairs.subList(Math.min(request.offset, pairs.size()), pairs.size())) {
            Puzzle puzzle = series.solve(pair);
            size.add(puzzle.path().size());
            puzzles.add(puzzle);
        }
        return new Page(
                puzzles,
                puzzles.size() < request.pageSize ? PuzzleAdvice.whyEnded(request, pairs.size()) : null,
                request.ends.isEmpty() ? null : UnusedEnds.of(series, request));
    }
}
