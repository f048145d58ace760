package io.wordladder.dictionary.file;

import io.wordladder.engine.words.Words;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import org.apache.commons.csv.CSVFormat;
import org.apache.commons.csv.CSVParser;
import org.jspecify.annotations.Nullable;

/**
 * One line of a table, cut into trimmed cells.
 *
 * @param cells without the empty ones at either end; none for a row that holds nothing to read
 */
record Row(Line line, List<String> cells) {
    /** Lets each line show its own separator: the first tab, comma or semicolon outside quotes, or else spaces. */
    static final char ANY_SEPARATOR = 0;

    /** Cuts a line into cells and reads them, unless a quote is not closed or the row holds nothing. */
    static @Nullable Item read(Line line, char separator, Function<Row, @Nullable Item> reader) {
        Row row = of(line, separator);
        if (row == null) {
            return line.fault("a quote is not closed", "Close it on this line, or remove it.");
        }
        return row.cells.isEmpty() ? null : reader.apply(row);
    }

    /** Returns null if a quote is not closed. */
    static @Nullable Row of(Line line, char wanted) {
        String text = line.text();
        char separator = wanted == ANY_SEPARATOR ? separatorOf(text) : wanted;
        List<String> cells;
        try {
            cells = new ArrayList<>(
                    text.indexOf('"') < 0 ? List.of(text.split("" + separator)) : unquote(text, separator));
        } catch (IOException | UncheckedIOException unclosed) {
            return null;
        }
        cells.replaceAll(Words::trim);
        if (separator == ' ') {
            cells.removeIf(String::isEmpty);
        }
        while (!cells.isEmpty() && cells.get(cells.size() - 1).isEmpty()) {
            cells.remove(cells.size() - 1);
        }
        int first = 0;
        while (first < cells.size() && cells.get(first).isEmpty()) {
            first++;
        }
        List<String> kept = List.copyOf(cells.subList(first, cells.size()));
        // A spreadsheet quotes a comment that holds its separator, and Excel's "sep=;" only names the separator.
        boolean comment = !kept.isEmpty() && kept.get(0).startsWith("#");
        return new Row(line, comment || (line.number() == 1 && kept.equals(List.of("sep="))) ? List.of() : kept);
    }

    String cell(int index) {
        return index >= 0 && index < cells.size() ? cells.get(index) : "";
    }

    static char separatorOf(String text) {
        boolean quoted = false;
        for (int i = 0; i < text.length(); i++) {
            char c = text.charAt(i);
            if (c == '"') {
                quoted = !quoted;
            } else if (!quoted && (c == '\t' || c == ',' || c == ';')) {
                return c;
            }
        }
        return ' ';
    }

    private static List<String> unquote(String text, char separator) throws IOException {
        CSVFormat format = CSVFormat.RFC4180
                .builder()
                .setDelimiter(separator)
                .setIgnoreSurroundingSpaces(separator != ' ')
                .setTrailingData(true)
                .get();
        try (CSVParser parser = CSVParser.parse(text, format)) {
            return parser.getRecords().get(0).toList();
        }
    }
}
