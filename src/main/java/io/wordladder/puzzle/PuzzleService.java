package io.wordladder.puzzle;

import static io.wordladder.web.errors.ErrorCode.NO_SUCH_PUZZLE;

import io.wordladder.engine.PuzzleSeries;
import io.wordladder.engine.model.Ends;
import io.wordladder.engine.model.Progress;
import io.wordladder.engine.model.Puzzle;
import io.wordladder.text.Quote;
import io.wordladder.web.SearchMetrics;
import io.wordladder.web.admission.AnswerCache;
import io.wordladder.web.admission.CacheKey;
import io.wordladder.web.admission.ReplySize;
import io.wordladder.web.admission.RequestBudget;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import org.springframework.stereotype.Service;

/** Draws single puzzles, and series of them. */
@Service
public class PuzzleService {

    private final AnswerCache cache;
    private final SearchMetrics metrics;

    PuzzleService(AnswerCache cache, SearchMetrics metrics) {
        this.cache = cache;
        this.metrics = metrics;
    }

    public PuzzleReply puzzle(PuzzleQuery query) {
        CacheKey key = CacheKey.of("puzzle", query.dictionaryName(), query.order());
        Supplier<Optional<Puzzle>> draw = () -> query.lexicon().puzzle(query.order());
        Supplier<String> whyNone = () -> PuzzleAdvice.noSuchPuzzle(query);
        Puzzle puzzle = metrics.time("puzzle", Optional::isPresent, () -> cache.get(key, draw))
                .orElseThrow(() -> NO_SUCH_PUZZLE.refusal(cache.get(CacheKey.of(key, "why none"), whyNone)));
        ReplySize.addWords(puzzle.path().size());
        return new PuzzleReply(
                puzzle.begin(),
                puzzle.target(),
                puzzle.steps(),
                puzzle.path(),
                puzzle.count().toString(),
                query.order().seed(),
                query.clues().of(puzzle.path()));
    }

    public SeriesReply series(SeriesRequest request) {
        return metrics.time("series", reply -> !reply.puzzles().isEmpty(), () -> page(request));
    }

    /** Returns an HTML document. */
    public String worksheet(WorksheetRequest request) {
        return Worksheet.html(series(request), request);
    }

    /** A dictionary's pages are kept, and so is how far each of its series has been drawn. */
    private SeriesReply page(SeriesRequest request) {
        String name = request.dictionaryName();
        if (request.related && request.order().related().isEmpty()) {
            throw NO_SUCH_PUZZLE.refusal(
                    "only en and en-us have related pairs; choose one of them, or send your own pairs in place of related");
        }
        if (name == null || !request.ownPairs.isEmpty()) {
            RequestBudget.current().awaitCore();
            return request.ownPairs.isEmpty() ? draw(request, new Progress(), new Progress()) : OwnPairs.page(request);
        }
        CacheKey afterVeto = CacheKey.of("vetoed series", name, request.order(), request.unshown);
        return cache.get(CacheKey.of(afterVeto, request.offset, request.pageSize), () -> {
            CacheKey beforeVeto = CacheKey.of("series", name, request.order().showingHidden());
            Progress before = cache.getOrCreate(beforeVeto, Progress::new);
            Progress after = cache.getOrCreate(afterVeto, Progress::new);
            try {
                return draw(request, before, after);
            } finally {
                cache.put(beforeVeto, before, before.bytes());
                cache.put(afterVeto, after, after.bytes());
            }
        });
    }

    private static SeriesReply draw(SeriesRequest request, Progress beforeVeto, Progress afterVeto) {
        PuzzleSeries series = request.lexicon().series(request.order(), request.unshown, beforeVeto, afterVeto);
        if (request.target != null && !request.lexicon().contains(request.target)) {
            throw NO_SUCH_PUZZLE.refusal(
                    "target " + Quote.of(request.target) + " is not in the word list; choose a listed word");
        }
        List<Ends> pairs = series.draw(request.pageSize == 0 ? 0 : request.offset + request.pageSize);
        List<Puzzle> puzzles = new ArrayList<>();
        for (Ends pair : pairs.subList(Math.min(request.offset, pairs.size()), pairs.size())) {
            Puzzle puzzle = series.solve(pair);
            ReplySize.addWords(puzzle.path().size());
            puzzles.add(puzzle);
        }
        String detail = puzzles.size() < request.pageSize ? PuzzleAdvice.whyEnded(request, series, pairs.size()) : null;
        return SeriesReply.of(request, puzzles, detail, request.ends.isEmpty() ? null : UnusedEnds.of(series, request));
    }
}
