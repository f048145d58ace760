package io.wordladder.dictionary.file;

import io.wordladder.dictionary.file.Item.Fault;
import io.wordladder.engine.words.Words;
import io.wordladder.text.Quote;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The row of a word file that names its columns.
 *
 * @param columns their names, normalised
 * @param doubt why taking this row for a header could misread the file, or null if it could not
 */
record Header(Line line, List<String> columns, @Nullable Fault doubt) {
    /** How many rows from the top it may stand, blank lines and comments aside. */
    private static final int NEAR_THE_TOP = 20;

    private static final Pattern NUMBER = Pattern.compile("[-+]?\\d[^a-df-zA-DF-Z]*");

    /** Looks among a file's first rows for a header whose first cell is {@code word}. Rows above it are a title. */
    static @Nullable Header startingWithWord(TextFile file, char separator) {
        boolean table = file.isNamedAsTable();
        List<Row> top = topRows(file, separator);
        for (int index = 0; index < top.size(); index++) {
            Row row = top.get(index);
            // In a .txt file, "word" alone is a word.
            boolean names = row.cells().size() == 1 ? table : namesColumns(row);
            if (names && Words.normalize(row.cell(0)).equals("word")) {
                return of(row, doubtAboutTitle(table, top, index));
            }
        }
        return null;
    }

    /** The file's first row, if it has several cells and the second is not a number. */
    static @Nullable Header inFirstRow(TextFile file, char separator) {
        return topRows(file, separator).stream()
                .limit(1)
                .filter(row -> row.cells().size() > 1 && namesColumns(row))
                .map(row -> of(row, null))
                .findFirst()
                .orElse(null);
    }

    static List<Row> topRows(TextFile file, char separator) {
        return file.lines().stream()
                .flatMap(line -> Stream.ofNullable(Row.of(line, separator)))
                .filter(row -> !row.cells().isEmpty())
                .limit(NEAR_THE_TOP)
                .toList();
    }

    private static boolean namesColumns(Row row) {
        return !NUMBER.matcher(row.cell(1)).matches();
    }

    private static Header of(Row row, @Nullable Fault doubtAboutTitle) {
        List<String> columns = row.cells().stream().map(Words::normalize).toList();
        // Read as counts, ranks would make the rarest words the commonest.
        if (columns.indexOf("rarity") != 1 && (columns.indexOf("rank") == 1 || columns.indexOf("rarity") > 1)) {
            String problem = "the second column, " + Quote.of(columns.get(1)) + ", would be read as a usage count";
            return new Header(
                    row.line(),
                    columns,
                    row.line()
                            .fault(
                                    problem,
                                    "Keep two columns: word,count (higher is commoner) or word,rarity (1 to 5)."));
        }
        return new Header(row.line(), columns, doubtAboutTitle);
    }

    /** Taking a row for a header loses those above it, so none of them may look like an entry. */
    private static @Nullable Fault doubtAboutTitle(boolean table, List<Row> top, int index) {
        Row header = top.get(index);
        String below = top.get(Math.min(index + 1, top.size() - 1)).cell(0);
        for (Row above : top.subList(0, index)) {
            String text = above.cell(0);
            boolean oneWord = above.cells().size() == 1 && text.codePoints().allMatch(Character::isLetter);
            boolean likeAnEntry = header.cells().size() == 1
                    ? oneWord && hasCapitals(text) == hasCapitals(below)
                    : !table && !namesColumns(above);
            if (likeAnEntry) {
                return header.line()
                        .fault(
                                "'word' could be a header under the title " + Quote.of(text)
                                        + ", or both could be words",
                                "If they are words, add a header as the first line. If not, remove the title.");
            }
        }
        return null;
    }

    boolean givesRarities() {
        return columns.indexOf("rarity") == 1;
    }

    boolean marksEnds() {
        return columns.indexOf("puzzle_end") > 0;
    }

    boolean isMarkedAsEnd(Row row) {
        return marksEnds()
                && Set.of("yes", "true", "x", "1").contains(Words.normalize(row.cell(columns.indexOf("puzzle_end"))));
    }

    List<Line> linesBelow(TextFile file) {
        return file.lines().subList(file.lines().indexOf(line) + 1, file.lines().size());
    }

    static boolean hasCapitals(String text) {
        return !text.equals(text.toLowerCase(Locale.ROOT));
    }
}
