package io.wordladder.puzzle;

import io.wordladder.engine.words.Words;
import io.wordladder.settings.Settings;
import io.wordladder.web.ReplySize;
import io.wordladder.web.errors.ErrorCode;
import java.util.List;
import java.util.Objects;
import java.util.function.Predicate;
import org.springframework.stereotype.Service;

/** Makes a page of a series into a sheet to print. */
@Service
public class WorksheetService {
    private final PuzzleService puzzles;
    private final Settings.Limits limits;

    WorksheetService(PuzzleService puzzles, Settings settings) {
        this.puzzles = puzzles;
        limits = settings.limits();
    }

    /** Returns an HTML document. */
    public String worksheet(WorksheetRequest request) {
        SeriesReply reply = puzzles.series(request);
        if (reply.puzzles().isEmpty()) {
            throw ErrorCode.NO_SUCH_PUZZLE.refusal(
                    Objects.requireNonNullElse(reply.detail(), "A worksheet needs a puzzle; set limit to 1 or more."));
        }
        List<List<String>> ladders =
                reply.puzzles().stream().map(SeriesReply.SeriesPuzzle::path).toList();
        new ReplySize(limits)
                .addBoxes(request.order().length()
                        * ladders.stream().mapToLong(List::size).sum());
        String title = Words.trim(request.title.replaceAll("\\s+", " "));
        String source =
                "List: " + Objects.requireNonNullElse(reply.dictionary(), "your own") + ". Seed: " + reply.seed();
        Predicate<String> isUnwanted = word -> request.veto.contains(word) || request.avoid.contains(word);
        return new Worksheet(
                        title.isEmpty() ? "Word Ladders" : title,
                        ladders,
                        request.lexicon().language(),
                        source,
                        isUnwanted)
                .toHtml();
    }
}
