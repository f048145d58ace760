package io.wordladder.dictionary.file;

import io.wordladder.engine.words.Words;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.apache.commons.csv.CSVFormat;
import org.apache.commons.csv.CSVParser;

/** Cuts lines of text into cells. */
final class Separators {
    /** The separator of a line that has one cell, and of a file whose lines do not agree on one. */
    static final char NONE = 0;

    private static final Pattern QUOTED = Pattern.compile("\"[^\"]*+\"");
    private static final Pattern COMMA_IN_A_NUMBER = Pattern.compile("(?<=\\d),(?=\\d)");
    private static final Pattern ENDS_IN_A_NUMBER = Pattern.compile(" \"?[\\d.,]++\"?$");

    private Separators() {}

    /** A tab, comma or semicolon that nine lines in ten agree on; or else a space, if half of them have one. */
    static char ofFile(List<TextFile.Line> lines) {
        Map<Character, Long> votes =
                lines.stream().collect(Collectors.groupingBy(line -> ofLine(line.text()), Collectors.counting()));
        for (char separator : "\t,;".toCharArray()) {
            if (10 * votes.getOrDefault(separator, 0L) >= 9L * lines.size()) {
                return separator;
            }
        }
        return Share.of(lines, line -> outsideQuotes(line.text()).contains(" ")) >= 0.5 ? ' ' : NONE;
    }

    /**
     * A tab; or else the first comma or semicolon; or else a space. In "cat 1,234", the comma belongs to the number.
     */
    static char ofLine(String line) {
        String text = outsideQuotes(line);
        String marks = text.contains(" ") || text.contains(";")
                ? COMMA_IN_A_NUMBER.matcher(text).replaceAll("")
                : text;
        if (text.contains("\t")) {
            return '\t';
        }
        char otherwise = text.contains(" ") ? ' ' : NONE;
        return (char)
                marks.chars().filter(c -> c == ',' || c == ';').findFirst().orElse(otherwise);
    }

    private static String outsideQuotes(String line) {
        String text = Words.trim(line);
        return text.indexOf('"') < 0 ? text : QUOTED.matcher(text).replaceAll("q");
    }

    /**
     * A line that lacks the file's separator is cut at its own, but at spaces only if it ends in a number. So "ice age"
     * stays whole.
     */
    private static char ofLineInFile(String text, char ofFile) {
        char own = ofLine(text);
        boolean hasIt = ofFile != NONE && (ofFile == '\t' ? text : outsideQuotes(text)).indexOf(ofFile) >= 0;
        if (hasIt && (ofFile != ' ' || own != '\t')) {
            return ofFile;
        }
        return own != ' ' || ENDS_IN_A_NUMBER.matcher(Words.trim(text)).find() ? own : NONE;
    }

    static Row cut(TextFile.Line line, char ofFile) {
        String text = line.text();
        char separator = ofLineInFile(text, ofFile);
        List<String> cells;
        String flaw = null;
        try {
            cells = text.indexOf('"') < 0 ? split(text, separator) : unquote(text, separator);
        } catch (IOException | UncheckedIOException unclosed) {
            cells = split(text, separator);
            flaw = "has a quote that is not closed";
        }
        List<String> kept = new ArrayList<>(cells);
        kept.replaceAll(Words::trim);
        if (separator == ' ') {
            kept.replaceAll(
                    cell -> cell.endsWith(",") || cell.endsWith(";") ? cell.substring(0, cell.length() - 1) : cell);
            kept.removeIf(String::isEmpty);
        } else if (separator == NONE && text.contains("  ") && !text.contains("\"")) {
            kept.replaceAll(phrase -> phrase.replaceAll(" +", " "));
        }
        while (!kept.isEmpty() && kept.get(kept.size() - 1).isEmpty()) {
            kept.remove(kept.size() - 1);
        }
        return new Row(line.number(), List.copyOf(kept), flaw);
    }

    private static List<String> split(String text, char separator) {
        return List.of(text.split(String.valueOf(separator), -1));
    }

    private static List<String> unquote(String text, char separator) throws IOException {
        CSVFormat format = CSVFormat.RFC4180
                .builder()
                .setDelimiter(separator)
                .setIgnoreSurroundingSpaces(separator != ' ')
                .setTrailingData(true)
                .get();
        try (CSVParser parser = CSVParser.parse(separator == '\t' ? text : Words.trim(text), format)) {
            return parser.getRecords().get(0).toList();
        }
    }
}
