package io.wordladder.puzzle;

import io.wordladder.dictionary.Unused;
import io.wordladder.engine.model.ListedWord;
import io.wordladder.engine.model.Rules;
import io.wordladder.puzzle.PuzzleQuestions.SeriesQuestion;
import io.wordladder.puzzle.PuzzleQuestions.WorksheetQuestion;
import io.wordladder.puzzle.SeriesReply.SeriesPuzzle;
import io.wordladder.sheet.Grid;
import io.wordladder.sheet.Sheet;
import io.wordladder.web.admission.ReplySize;
import io.wordladder.web.errors.ErrorCode;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;

/** Makes a page of a series into a sheet to print. */
final class Worksheet {

    private Worksheet() {}

    static String html(SeriesReply reply, WorksheetQuestion question) {
        SeriesQuestion series = question.series();
        ReplySize size = series.budget().replySize();
        List<Grid> grids = new ArrayList<>();
        List<Unused> unused = new ArrayList<>(Objects.requireNonNullElse(reply.unused(), List.of()));
        // Without a sheet, there is no answer key to list what was passed over.
        List<String> firstPassedOver =
                unused.stream().map(Unused::detail).limit(2).toList();
        for (SeriesPuzzle puzzle : reply.puzzles()) {
            if (puzzle.steps() > 1) {
                grids.add(Grid.ofPuzzle(grids.size() + 1, puzzle.path(), series.list(), question.help(), size));
            } else {
                unused.add(
                        Unused.of(puzzle.path(), "The two are one step apart, so there is nothing to fill in.", size));
            }
        }
        if (grids.isEmpty()) {
            String cause = whyEmpty(reply, series);
            Stream<String> more = firstPassedOver.stream().filter(detail -> !cause.contains(detail));
            throw ErrorCode.NO_SUCH_PUZZLE.refusal(more.reduce(cause, (text, detail) -> text + " " + detail));
        }
        Sheet sheet = new Sheet(series.list(), question.help(), grids, List.of(), unused, reply.seed(), size);
        return sheet.toHtml(question.heading(), word -> leavesOut(word, series), "");
    }

    /** Whether the sheet must not show a word, not even in its instruction. */
    private static boolean leavesOut(String word, SeriesQuestion series) {
        Rules rules = series.order().rules();
        if (series.veto().contains(word)
                || series.unfit().contains(word)
                || rules.avoid().contains(word)) {
            return true;
        }
        if (rules.showHidden() || series.list().isOwn()) {
            return false;
        }
        ListedWord listed = series.list().lexicon().find(word);
        return listed != null && listed.isHidden();
    }

    private static String whyEmpty(SeriesReply reply, SeriesQuestion series) {
        if (reply.puzzles().isEmpty()) {
            return Objects.requireNonNullElse(reply.detail(), "A worksheet needs a puzzle; set limit to 1 or more.");
        }
        String remedy = series.ownPairs().isEmpty() ? "ask for 2 steps or more." : "give ends that are further apart.";
        return "A puzzle of one step has nothing to fill in; " + remedy;
    }
}
