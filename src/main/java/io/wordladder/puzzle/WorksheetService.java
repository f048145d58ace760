package io.wordladder.puzzle;

import io.wordladder.dictionary.Unused;
import io.wordladder.sheet.Help;
import io.wordladder.sheet.Sheet;
import io.wordladder.web.errors.ErrorCode;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.springframework.stereotype.Service;

/** Makes a page of a series into a sheet to print. */
@Service
public class WorksheetService {
    private final PuzzleService puzzles;

    WorksheetService(PuzzleService puzzles) {
        this.puzzles = puzzles;
    }

    /** Returns an HTML document. */
    public String worksheet(WorksheetRequest request) {
        SeriesReply reply = puzzles.series(request);

        List<List<String>> ladders = new ArrayList<>();
        List<Unused> unused = new ArrayList<>(Objects.requireNonNullElse(reply.unused(), List.of()));
        for (SeriesReply.SeriesPuzzle puzzle : reply.puzzles()) {
            if (puzzle.steps() > 1) {
                ladders.add(puzzle.path());
            } else {
                unused.add(new Unused(puzzle.path(), "The two are one step apart, so there is nothing to fill in."));
            }
        }
        if (ladders.isEmpty()) {
            throw ErrorCode.NO_SUCH_PUZZLE.refusal(whyEmpty(reply, request));
        }
        Help help = Help.valueOf(request.help.toUpperCase(Locale.ROOT));
        Predicate<String> isUnwanted = word -> request.veto.contains(word) || request.avoid.contains(word);
        return new Sheet(request, help, ladders, unused, reply.seed())
                .toHtml(request.title, request.instruction, isUnwanted, "");
    }

    /** There is no answer key to list what was passed over, so the first of that is told here. */
    private static String whyEmpty(SeriesReply reply, WorksheetRequest request) {
        String remedy = request.ownPairs.isEmpty() ? "ask for 2 steps or more." : "give ends that are further apart.";
        String cause = reply.puzzles().isEmpty()
                ? Objects.requireNonNullElse(reply.detail(), "A worksheet needs a puzzle; set limit to 1 or more.")
                : "A puzzle of one step has nothing to fill in; " + remedy;
        Stream<String> passedOver = Stream.ofNullable(reply.unused())
                .flatMap(List::stream)
                .map(Unused::detail)
                .limit(2)
                .filter(detail -> !cause.contains(detail));
        return Stream.concat(Stream.of(cause), passedOver).collect(Collectors.joining(" "));
    }
}
