package io.wordladder.puzzle;

import io.wordladder.dictionary.Unused;
import io.wordladder.puzzle.SeriesReply.SeriesPuzzle;
import io.wordladder.sheet.Help;
import io.wordladder.sheet.Sheet;
import io.wordladder.web.errors.ErrorCode;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.stream.Stream;

/** Makes a page of a series into a sheet to print. */
final class Worksheet {

    private Worksheet() {}

    static String html(SeriesReply reply, WorksheetRequest request) {
        List<List<String>> ladders = new ArrayList<>();
        List<Unused> unused = new ArrayList<>(Objects.requireNonNullElse(reply.unused(), List.of()));
        // Without a sheet, there is no answer key to list what was passed over.
        List<String> firstPassedOver =
                unused.stream().map(Unused::detail).limit(2).toList();
        for (SeriesPuzzle puzzle : reply.puzzles()) {
            if (puzzle.steps() > 1) {
                ladders.add(puzzle.path());
            } else {
                unused.add(Unused.of(puzzle.path(), "The two are one step apart, so there is nothing to fill in."));
            }
        }
        if (ladders.isEmpty()) {
            String cause = whyEmpty(reply, request);
            Stream<String> more = firstPassedOver.stream().filter(detail -> !cause.contains(detail));
            throw ErrorCode.NO_SUCH_PUZZLE.refusal(more.reduce(cause, (text, detail) -> text + " " + detail));
        }
        Help help = Help.valueOf(request.help.toUpperCase(Locale.ROOT));
        Sheet sheet = new Sheet(request, help, ladders, unused, reply.seed());
        return sheet.toHtml(request.title, request.instruction, request::leavesOut, "");
    }

    private static String whyEmpty(SeriesReply reply, WorksheetRequest request) {
        if (reply.puzzles().isEmpty()) {
            return Objects.requireNonNullElse(reply.detail(), "A worksheet needs a puzzle; set limit to 1 or more.");
        }
        String remedy = request.ownPairs.isEmpty() ? "ask for 2 steps or more." : "give ends that are further apart.";
        return "A puzzle of one step has nothing to fill in; " + remedy;
    }
}
