package io.wordladder.dictionary.file;

import io.wordladder.words.Words;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.List;
import org.apache.commons.csv.CSVFormat;
import org.apache.commons.csv.CSVParser;

/**
 * One line of a word file, cut into trimmed cells. Each line shows its own separator: the first tab,
 * comma or semicolon outside quotes, or else spaces.
 *
 * @param cells without the empty ones at either end; none for a blank line or a comment
 */
record Row(int line, List<String> cells) {
    static Row of(String file, int line, String raw) {
        String text = Words.trim(raw);
        if (text.startsWith("#")) {
            return new Row(line, List.of());
        }
        char separator = separatorOf(text);
        List<String> cells;
        try {
            cells = new ArrayList<>(
                    text.indexOf('"') < 0 ? List.of(text.split("" + separator)) : unquote(text, separator));
        } catch (IOException | UncheckedIOException unclosed) {
            throw WordFileException.at(file, line, "a quote is not closed", "Close it on this line, or remove it.");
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
        // A spreadsheet quotes a comment that holds its separator.
        boolean comment = first < cells.size() && cells.get(first).startsWith("#");
        return new Row(line, comment ? List.of() : List.copyOf(cells.subList(first, cells.size())));
    }

    String cell(int index) {
        return index < cells.size() ? cells.get(index) : "";
    }

    private static char separatorOf(String text) {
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
