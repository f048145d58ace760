package io.wordladder.puzzle;

import static io.wordladder.web.errors.ErrorCode.NO_SUCH_PUZZLE;

import io.wordladder.dictionary.Unused;
import io.wordladder.engine.Lexicon;
import io.wordladder.engine.PuzzleSeries;
import io.wordladder.engine.model.HeapSize;
import io.wordladder.engine.model.Progress;
import io.wordladder.engine.model.Puzzle;
import io.wordladder.engine.model.SeriesOrder;
import io.wordladder.puzzle.PuzzleQuestions.PuzzleQuestion;
import io.wordladder.puzzle.PuzzleQuestions.SeriesQuestion;
import io.wordladder.puzzle.PuzzleQuestions.WorksheetQuestion;
import io.wordladder.text.Quote;
import io.wordladder.web.SearchMetrics;
import io.wordladder.web.admission.AnswerCache;
import io.wordladder.web.admission.CacheKey;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Service;

/** Draws single puzzles, and series of them. */
@Service
public class PuzzleService {
    /** A puzzle, or else why there is none. They are one answer, so that callers wait for a core only once. */
    record Draw(@Nullable Puzzle puzzle, String whyNone) {
        /** The heap that it holds. The texts of its words belong to the dictionary. */
        long bytes() {
            long words = puzzle == null ? 0 : puzzle.path().size();
            return HeapSize.ofText(whyNone) + HeapSize.LIST_ENTRY * words;
        }
    }

    private final AnswerCache cache;
    private final SearchMetrics metrics;

    PuzzleService(AnswerCache cache, SearchMetrics metrics) {
        this.cache = cache;
        this.metrics = metrics;
    }

    public PuzzleReply puzzle(PuzzleQuestion question) {
        CacheKey key = CacheKey.of("puzzle", question.list().name(), question.order());
        Draw draw = metrics.time(
                "puzzle",
                drawn -> drawn.puzzle() != null,
                () -> cache.get(key, question.budget(), () -> drawOne(question), Draw::bytes));
        Puzzle puzzle = draw.puzzle();
        if (puzzle == null) {
            throw NO_SUCH_PUZZLE.refusal(draw.whyNone());
        }
        question.budget().replySize().addWords(puzzle.path().size());
        return new PuzzleReply(
                puzzle.begin(),
                puzzle.target(),
                puzzle.steps(),
                puzzle.path(),
                puzzle.count().toString(),
                question.seed().text(),
                question.list().clues().of(puzzle.path()));
    }

    private static Draw drawOne(PuzzleQuestion question) {
        Puzzle puzzle = question.list().lexicon().puzzle(question.order()).orElse(null);
        return new Draw(puzzle, puzzle == null ? PuzzleAdvice.noSuchPuzzle(question.list(), question.order()) : "");
    }

    public SeriesReply series(SeriesQuestion question) {
        return metrics.time("series", reply -> !reply.puzzles().isEmpty(), () -> page(question));
    }

    /** Returns an HTML document. */
    public String worksheet(WorksheetQuestion question) {
        return Worksheet.html(series(question.series()), question);
    }

    private SeriesReply page(SeriesQuestion question) {
        if (!question.ownPairs().isEmpty()) {
            question.budget().awaitCore();
            return OwnPairs.page(question);
        }
        if (question.list().isOwn()) {
            question.budget().awaitCore();
            return draw(question, new Progress(), new Progress());
        }
        return keptPage(question);
    }

    /** A dictionary's pages are kept, and so is how far each of its series has been drawn. */
    private SeriesReply keptPage(SeriesQuestion question) {
        String name = question.list().name();
        CacheKey afterVeto = CacheKey.of("vetoed series", name, question.order(), question.veto(), question.unfit());
        CacheKey page = CacheKey.of(afterVeto, question.offset(), question.limit());
        return cache.get(page, question.budget(), () -> drawOn(question, afterVeto), SeriesReply::bytes);
    }

    /** Goes on from the work of earlier requests, and leaves its own for later ones. */
    private SeriesReply drawOn(SeriesQuestion question, CacheKey afterVeto) {
        CacheKey beforeVeto =
                CacheKey.of("series", question.list().name(), question.order().showingHidden());
        Progress before = cache.getOrCreate(beforeVeto, Progress::new);
        Progress after = cache.getOrCreate(afterVeto, Progress::new);
        try {
            return draw(question, before, after);
        } finally {
            cache.put(beforeVeto, before, before.bytes());
            cache.put(afterVeto, after, after.bytes());
        }
    }

    private static SeriesReply draw(SeriesQuestion question, Progress beforeVeto, Progress afterVeto) {
        Lexicon lexicon = question.list().lexicon();
        SeriesOrder order = question.order();
        PuzzleSeries series = lexicon.series(order, question.unshown(), beforeVeto, afterVeto);
        if (order.target() != null && !lexicon.contains(order.target())) {
            throw NO_SUCH_PUZZLE.refusal(
                    "target " + Quote.of(order.target()) + " is not in the word list; choose a listed word");
        }
        int end = question.limit() == 0 ? 0 : question.offset() + question.limit();
        List<Puzzle> puzzles = new ArrayList<>();
        series.solve(question.offset(), end, puzzle -> {
            question.budget().replySize().addWords(puzzle.path().size());
            puzzles.add(puzzle);
        });
        String whyEnded = puzzles.size() < question.limit()
                ? PuzzleAdvice.whyEnded(question, series, series.draw(end).size())
                : null;
        List<Unused> unused = order.ends().isEmpty() ? null : UnusedEnds.of(series, question);
        return SeriesReply.of(question, puzzles, whyEnded, unused);
    }
}
