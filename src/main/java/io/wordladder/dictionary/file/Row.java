package io.wordladder.dictionary.file;

import io.wordladder.engine.words.Words;
import io.wordladder.text.Quote;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * A row of a text file, or an element of a JSON file.
 *
 * @param line where it starts, counted from 1
 * @param text as the file has it; empty for JSON
 * @param cells trimmed, each on one line, and without the empty ones at the end
 * @param width how many cells it has, with those empty ones
 * @param flaw why it could not be cut into cells properly, if it could not
 */
record Row(
        int line,
        String text,
        List<String> cells,
        int width,
        @Nullable String flaw) {
    private static final int MOST_SHOWN = 12;

    Row(int line, List<String> cells, @Nullable String flaw) {
        this(line, "", cells, cells.size(), flaw);
    }

    /** Takes the cells as the CSV library gives them. */
    static Row of(int line, String text, List<String> cut, char separator, @Nullable String flaw) {
        List<String> cells = new ArrayList<>(cut);
        cells.replaceAll(cell -> cell.contains("\n") ? Words.oneLine(cell) : Words.trim(cell));
        if (separator == ' ' || separator == '|') {
            // A sentence has commas too, and a spreadsheet may have added empty cells of its own.
            cells.replaceAll(cell -> cell.replaceFirst("(?<![,;])[,;]++$", ""));
            cells.removeIf(cell -> separator == ' ' && cell.isEmpty());
        } else if (separator == Separators.NONE && text.contains("  ") && !text.contains("\"")) {
            cells.replaceAll(phrase -> phrase.replaceAll(" +", " "));
        }
        int width = cells.size();
        while (!cells.isEmpty() && cells.get(cells.size() - 1).isEmpty()) {
            cells.remove(cells.size() - 1);
        }
        return new Row(line, text, List.copyOf(cells), width, flaw);
    }

    /** The same text, cut at this separator. */
    Row cutAt(char separator) {
        Row cut = Csv.rows(text + "\n", separator).get(0);
        return new Row(line, text, cut.cells, cut.width, cut.flaw);
    }

    String cell(int index) {
        return index >= 0 && index < cells.size() ? cells.get(index) : "";
    }

    /** The index of the first cell that passes the test, or -1 if none does. */
    int indexOf(Predicate<String> test) {
        return cells.stream().map(test::test).toList().indexOf(true);
    }

    /** The number of empty cells at its start. */
    int indent() {
        return cells.isEmpty() || !cells.get(0).isEmpty() ? 0 : indexOf(cell -> !cell.isEmpty());
    }

    /** The row without up to so many of the empty cells at its start. */
    Row unindented(int most) {
        int first = Math.min(most, indent());
        return first <= 0 ? this : new Row(line, text, cells.subList(first, cells.size()), width - first, flaw);
    }

    /** A letter for each cell that is not empty: n for a number, and t for text. */
    String shape() {
        return cells.stream()
                .filter(cell -> !cell.isEmpty())
                .map(cell -> Numbers.isNumber(cell) ? "n" : "t")
                .collect(Collectors.joining());
    }

    /** For a message: 1 'cat', 2 'A pet'. */
    String numberedCells() {
        return IntStream.range(0, Math.min(cells.size(), MOST_SHOWN))
                .mapToObj(index -> (index + 1) + " " + Quote.of(cells.get(index)))
                .collect(Collectors.joining(", ", "", cells.size() > MOST_SHOWN ? " and more" : ""));
    }
}
