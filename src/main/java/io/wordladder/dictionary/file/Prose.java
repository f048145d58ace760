package io.wordladder.dictionary.file;

import io.wordladder.dictionary.file.Item.Entry;
import io.wordladder.engine.words.Words;
import io.wordladder.text.Quote;
import java.util.List;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * The formats that have no numbers, and more than one word on a line. Each is null if the file does not look like it.
 */
final class Prose {
    private static final Pattern SEVERAL_WORDS = Pattern.compile("^\\D.*\\h\\H");
    private static final Pattern ENDS_IN_NUMBER = Pattern.compile("\\h[\\d.]++$");

    private Prose() {}

    /** {@code cat;cot;cog} */
    static @Nullable Layout<String> oneLine(TextFile file) {
        if (file.lines().size() != 1) {
            return null;
        }
        Line line = file.lines().get(0);
        Row row = Row.of(line, Row.ANY_SEPARATOR);
        List<String> words = row == null ? List.of() : row.cells();
        return words.size() < 3 || Row.separatorOf(line.text()) == ' ' || Numbers.isNumber(words.get(1))
                ? null
                : new Layout<>(words, word -> word.isEmpty() ? null : new Entry(line, word, null));
    }

    /** {@code ice}, and on another line {@code ice age} */
    static @Nullable Layout<Line> phrases(TextFile file) {
        double withSpace = file.share(text -> text.contains(" "));
        if (withSpace == 0 || withSpace >= 0.5) {
            return null;
        }
        return new Layout<>(
                file.lines(),
                line -> Row.read(line, Row.ANY_SEPARATOR, row -> {
                    boolean spaced = Row.separatorOf(line.text()) == ' ';
                    if (row.cells().size() > 1
                            && (!spaced || ENDS_IN_NUMBER.matcher(line.text()).find())) {
                        return line.fault(
                                Quote.of(line.text()) + " has a second column, unlike other lines",
                                "Put it in double quotes if it is one entry. Start a title or a note with #.");
                    }
                    String entry = String.join(" ", row.cells());
                    return file.isNamedAsTable() && isHeader(file, line, entry) ? null : new Entry(line, entry, null);
                }));
    }

    /** {@code AB a stomach muscle [n -S]} */
    static @Nullable Layout<Line> definitions(TextFile file, char separator) {
        Pattern cut = Pattern.compile(separator == ' ' ? "\\h+" : "\\h*" + separator + "\\h*");
        if (file.lines().size() < 2
                || file.share(text -> cut.matcher(text).find()) < 0.9
                || file.share(text -> isDefinition(cut.split(text, 3), separator)) <= 0.5) {
            return null;
        }
        return new Layout<>(file.lines(), line -> {
            String[] parts = cut.split(line.text(), 2);
            String word = parts[0].replaceAll("^\"|[\":]$", "");
            if (separator == ' ' && Row.separatorOf(word) != ' ') {
                return line.fault(
                        Quote.of(word) + " holds a separator", "Put a tab between each word and its definition.");
            }
            return isHeader(file, line, word)
                            && !SEVERAL_WORDS.matcher(parts[parts.length - 1]).find()
                    ? null
                    : new Entry(line, word, null);
        });
    }

    /** In {@code cat, cot, cog} the text after the word has a space too, but is only more columns. */
    private static boolean isDefinition(String[] parts, char separator) {
        if (parts.length < 2 || Numbers.isNumber(parts[0]) || Numbers.isNumber(parts[1])) {
            return false;
        }
        String last = parts[parts.length - 1];
        return separator == ' '
                ? parts.length > 2 && !Numbers.isNumber(last)
                : SEVERAL_WORDS.matcher(parts[1]).find()
                        || (separator == '\t' && SEVERAL_WORDS.matcher(last).find());
    }

    private static boolean isHeader(TextFile file, Line line, String word) {
        return line.equals(file.lines().get(0)) && Words.normalize(word).equals("word");
    }
}
