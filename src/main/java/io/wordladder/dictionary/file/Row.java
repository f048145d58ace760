package io.wordladder.dictionary.file;

import java.util.List;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * A line of a word file, or an element of a JSON file, as trimmed cells.
 *
 * @param line counted from 1
 * @param cells without the empty ones at the end
 * @param flaw why it could not be cut into cells properly, if it could not
 */
record Row(int line, List<String> cells, @Nullable String flaw) {
    Row(int line, List<String> cells) {
        this(line, cells, null);
    }

    String cell(int index) {
        return index >= 0 && index < cells.size() ? cells.get(index) : "";
    }

    /** The index of the first cell that passes the test, or -1 if none does. */
    int indexOf(Predicate<String> test) {
        return cells.stream().map(test::test).toList().indexOf(true);
    }

    /** A row that is wider than this loses empty cells from its start, as far as it has any. */
    Row unindented(int width) {
        int first = 0;
        while (cells.size() - first > width && cells.get(first).isEmpty()) {
            first++;
        }
        return first == 0 ? this : new Row(line, cells.subList(first, cells.size()), flaw);
    }

    /** A letter for each cell that is not empty: n for a number, and t for text. */
    String shape() {
        return cells.stream()
                .filter(cell -> !cell.isEmpty())
                .map(cell -> Numbers.isNumber(cell) ? "n" : "t")
                .collect(Collectors.joining());
    }
}
