package io.wordladder.puzzle;

import static io.wordladder.web.errors.ErrorCode.NO_SUCH_PUZZLE;

import io.wordladder.engine.PuzzleSeries;
import io.wordladder.engine.model.Ends;
import io.wordladder.engine.model.Progress;
import io.wordladder.engine.model.Puzzle;
import io.wordladder.puzzle.SeriesReply.SeriesPuzzle;
import io.wordladder.text.Quote;
import io.wordladder.web.SearchMetrics;
import io.wordladder.web.admission.AnswerCache;
import io.wordladder.web.admission.CacheKey;
import io.wordladder.web.admission.ReplySize;
import io.wordladder.web.admission.RequestBudget;
import java.util.ArrayList;
import java.util.List;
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
        Page drawn = metrics.time("puzzle", one -> one.detail() == null, () -> cache.get(key, () -> drawOne(query)));
        if (drawn.detail() != null) {
            throw NO_SUCH_PUZZLE.refusal(drawn.detail());
        }
        Puzzle puzzle = drawn.puzzles().get(0);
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

    private static Page drawOne(PuzzleQuery query) {
        List<Puzzle> drawn = query.lexicon().puzzle(query.order()).stream().toList();
        return new Page(drawn, drawn.isEmpty() ? PuzzleAdvice.noSuchPuzzle(query) : null, null);
    }

    public SeriesReply series(SeriesRequest request) {
        Page page = metrics.time("series", drawn -> !drawn.puzzles().isEmpty(), () -> page(request));
        List<SeriesPuzzle> puzzles = page.puzzles().stream()
                .map(puzzle -> SeriesPuzzle.of(puzzle, request.clues()))
                .toList();
        String seed = request.order().seed();
        return new SeriesReply(
                puzzles, page.detail() != null, seed, request.dictionaryName(), page.detail(), page.unused());
    }

    /** A dictionary's pages are kept, and so is how far each of its series has been drawn. */
    private Page page(SeriesRequest request) {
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

    private static Page draw(SeriesRequest request, Progress beforeVeto, Progress afterVeto) {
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
        String detail = puzzles.size() < request.pageSize ? PuzzleAdvice.whyEnded(request, pairs.size()) : null;
        return new Page(puzzles, detail, request.ends.isEmpty() ? null : UnusedEnds.of(series, request));
    }
}
