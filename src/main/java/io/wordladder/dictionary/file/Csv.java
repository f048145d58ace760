package io.wordladder.dictionary.file;

import java.io.IOException;
import java.io.Reader;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import org.apache.commons.csv.CSVFormat;
import org.apache.commons.csv.CSVParser;
import org.apache.commons.csv.CSVRecord;
import org.apache.commons.io.input.CharSequenceReader;

/** Has the CSV library cut a text into rows, as RFC 4180 says. A quoted cell may hold line breaks. */
final class Csv {
    private Csv() {}

    /** A quote that is not closed spoils only its own line: the library starts again on the next. */
    static List<Row> rows(String anyText, char separator) {
        List<String> lines = anyText.lines().toList();
        String text = String.join("\n", lines) + "\n";
        List<Row> rows = new ArrayList<>();
        int line = 0;
        int offset = 0;
        while (line < lines.size()) {
            int firstLine = line;
            try (Reader rest = new CharSequenceReader(text, offset);
                    CSVParser parser =
                            format(separator).setTrailingData(true).get().parse(rest)) {
                for (CSVRecord record : parser) {
                    int end = firstLine + (int) parser.getCurrentLineNumber();
                    String written = end == line + 1 ? lines.get(line) : sound(lines.subList(line, end), separator);
                    rows.add(Row.of(line + 1, written, record.toList(), separator, null));
                    line = end;
                    offset += written.length() + 1;
                }
                break;
            } catch (IOException | UncheckedIOException unclosed) {
                String written = lines.get(line++);
                List<String> cells = List.of(written.split(Pattern.quote(String.valueOf(separator)), -1));
                rows.add(Row.of(line, written, cells, separator, "has a quote that is not closed"));
                offset += written.length() + 1;
            }
        }
        return rows;
    }

    /** Joins the lines of one row. If text follows a closing quote, the opening one was a slip, and this throws. */
    private static String sound(List<String> lines, char separator) throws IOException {
        String written = String.join("\n", lines);
        try (CSVParser strict = CSVParser.parse(written, format(separator).get())) {
            if (strict.getRecords().get(0).size() == 1 || separator == ' ') {
                throw new IOException("only a cell beside a word can hold a line break");
            }
        }
        return written;
    }

    private static CSVFormat.Builder format(char separator) {
        return CSVFormat.RFC4180.builder().setDelimiter(separator).setIgnoreSurroundingSpaces(separator != ' ');
    }
}
