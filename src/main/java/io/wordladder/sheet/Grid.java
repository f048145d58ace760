package io.wordladder.sheet;

import io.wordladder.dictionary.ChosenList;
import io.wordladder.engine.words.Language;
import io.wordladder.web.admission.ReplySize;
import java.text.Bidi;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.function.IntToDoubleFunction;
import java.util.stream.IntStream;

/**
 * One ladder on a sheet, with a box for each letter.
 *
 * @param words the solution
 * @param columns the letters of its longest word
 * @param box the side of a box, in millimetres
 */
public record Grid(int number, List<String> words, List<Row> rows, int columns, String box, boolean isRightToLeft) {
    /** The move and the clue stand beside the boxes. Either may be empty. */
    public record Row(List<Box> boxes, String move, String clue, boolean movesAnAccent) {
        public static Row shown(List<String> letters, int changed) {
            return new Row(Box.row(letters, true, changed), "", "", false);
        }

        boolean isShaded() {
            return boxes.stream().anyMatch(Box::changes);
        }
    }

    /** A mark, such as an apostrophe, stands between the boxes and has no frame. */
    public record Box(String letter, boolean changes, boolean isMark) {
        static List<Box> row(List<String> letters, boolean isShown, int changed) {
            return IntStream.range(0, letters.size())
                    .mapToObj(i -> new Box(isShown ? letters.get(i) : "", i == changed, false))
                    .toList();
        }
    }

    // In millimetres. The width and the height fit both A4 and Letter, and the height leaves room for the heading.
    private static final double PAGE_WIDTH = 176;
    private static final double GRID_HEIGHT = 180;
    private static final double LARGEST_BOX = 15;
    private static final double SMALLEST_BOX_SIDE_BY_SIDE = 10;
    private static final double LARGEST_BOX_BESIDE_CLUES = 12;
    private static final double NARROWEST_CLUE = 70;

    /** What a grid takes in width beside its boxes: its rails, and the gap to the next. */
    private static final double GRID_MARGINS = 8;

    /** The grid of a puzzle, whose first and last words are shown. */
    public static Grid ofPuzzle(int number, List<String> ladder, ChosenList list, Help help, ReplySize size) {
        Language language = list.language();
        List<Row> rows = new ArrayList<>(List.of(Row.shown(language.lettersForBoxes(ladder.get(0)), -1)));
        for (int row = 1; row < ladder.size(); row++) {
            Step step = Step.of(ladder.get(row - 1), ladder.get(row), language);
            boolean isGiven = row == ladder.size() - 1;
            boolean wantsClue = help.hasClues() && !isGiven;
            String clue = wantsClue ? Objects.requireNonNullElse(list.clues().of(ladder.get(row)), "") : "";
            boolean showsPlace = help == Help.SHADING || (wantsClue && clue.isEmpty());
            size.addSheet(step.below().size() + 1L + (row == 1 ? step.above().size() : 0), clue.length());
            rows.add(new Row(
                    Box.row(step.below(), isGiven, showsPlace ? step.run().start() : -1),
                    "",
                    clue,
                    step.movesAnAccent()));
        }
        return of(number, ladder, rows, help.hasClues() ? Grid::boxBesideClues : Grid::boxSideBySide);
    }

    /** {@code widestBox} gives the side of the largest box that fits the page, for a number of columns. */
    public static Grid of(int number, List<String> ladder, List<Row> rows, IntToDoubleFunction widestBox) {
        int columns = rows.stream().mapToInt(row -> row.boxes().size()).max().orElseThrow();
        double box = Math.min(GRID_HEIGHT / rows.size(), widestBox.applyAsDouble(columns));
        boolean isRightToLeft = !new Bidi(ladder.get(0), Bidi.DIRECTION_DEFAULT_LEFT_TO_RIGHT).baseIsLeftToRight();
        return new Grid(number, ladder, rows, columns, String.format(Locale.ROOT, "%.2f", box), isRightToLeft);
    }

    public static double boxBesideClues(int columns) {
        return Math.min(LARGEST_BOX_BESIDE_CLUES, (PAGE_WIDTH - NARROWEST_CLUE) / columns);
    }

    /** Puts as many grids side by side as leave a box large enough to write in. */
    private static double boxSideBySide(int columns) {
        IntToDoubleFunction across = grids -> (PAGE_WIDTH / grids - GRID_MARGINS) / columns;
        int grids = across.applyAsDouble(3) >= SMALLEST_BOX_SIDE_BY_SIDE + 2
                ? 3
                : across.applyAsDouble(2) >= SMALLEST_BOX_SIDE_BY_SIDE ? 2 : 1;
        return Math.min(LARGEST_BOX, across.applyAsDouble(grids));
    }
}
