package io.wordladder.dictionary.file;

import io.wordladder.guard.Quote;
import io.wordladder.words.Words;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;

/** The shapes that have one word on each line, with or without numbers beside it. */
final class Tables {
    private static final Pattern ENDS_IN_NUMBER = Pattern.compile(".*\\h\\d+");
    private static final Pattern STARTS_WITH_NUMBER = Pattern.compile("\\d+\\h.*");
    private static final Set<String> MARKS = Set.of("yes", "true", "x", "1");

    private Tables() {}

    /** A word, and then its number if {@code numbered}. A header overrules that, and may name further columns. */
    static Shape<Line> wordFirst(TextFile file, char separator, boolean numbered, int maxWordLength) {
        Header header = Header.find(file, separator);
        List<String> columns =
                header != null ? header.columns() : numbered ? List.of("word", "count") : List.of("word");
        int marks = columns.indexOf("puzzle_end");
        Set<Shape.Trait> traits = EnumSet.noneOf(Shape.Trait.class);
        if (header == null) {
            traits.add(Shape.Trait.UNNAMED_NUMBERS);
        } else if (header.givesRarity()) {
            traits.add(Shape.Trait.RARITIES);
        }
        if (marks > 0) {
            traits.add(Shape.Trait.PUZZLE_ENDS);
        }
        if (separator == Row.ANY_SEPARATOR) {
            traits.add(Shape.Trait.VERSION_1);
        }
        String name = columns.size() == 1 ? "one word on each line" : "words and numbers";
        int first = header == null ? 0 : file.lines().indexOf(header.line()) + 1;
        return new Shape<>(
                header == null
                        ? name
                        : name + " under the header in line " + header.line().number(),
                file.lines().subList(first, file.lines().size()),
                line -> {
                    Row row = Row.of(line, separator);
                    if (row.cells().isEmpty()) {
                        return null;
                    }
                    checkCells(row, columns.size(), header == null ? 2 : columns.size());
                    if (header == null && numbered && row.cell(0).length() <= maxWordLength) {
                        checkNumberIsApart(line, row.cell(0), ENDS_IN_NUMBER);
                    }
                    if (separator == ' '
                            && (row.cell(0).endsWith(",") || row.cell(0).endsWith(";"))) {
                        throw line.fault(
                                Quote.of(row.cell(0)) + " ends in a separator", "Correct or remove this line.");
                    }
                    boolean marked = marks > 0 && MARKS.contains(Words.normalize(row.cell(marks)));
                    return new Entry(line, row.cell(0), columns.size() > 1 ? row.cell(1) : null, marked);
                },
                traits);
    }

    /** Count and word, as {@code uniq -c} writes them. */
    static Shape<Line> numberFirst(TextFile file, char separator) {
        return wordSecond("numbers and words", file, separator, 2, 0);
    }

    /** The row's number, word and count, as in the Leipzig corpora. */
    static Shape<Line> numberedRows(TextFile file, char separator) {
        return wordSecond("numbered rows of words and counts", file, separator, 3, 2);
    }

    private static Shape<Line> wordSecond(String name, TextFile file, char separator, int columns, int countColumn) {
        return new Shape<>(name, file.lines(), line -> {
            Row row = Row.of(line, separator);
            boolean header = Words.normalize(row.cell(1)).equals("word") && !Numbers.isNumber(row.cell(countColumn));
            if (header || row.cells().isEmpty()) {
                return null;
            }
            if (row.cells().size() != columns
                    || !Numbers.isNumber(row.cell(0))
                    || !Numbers.isNumber(row.cell(countColumn))) {
                throw line.fault(
                        Quote.of(line.text()) + " is not like the other lines, which hold " + name,
                        "Correct or remove this line. Start a title or a note with #.");
            }
            checkNumberIsApart(line, row.cell(1), STARTS_WITH_NUMBER);
            return new Entry(line, row.cell(1), row.cell(countColumn));
        });
    }

    private static void checkCells(Row row, int expected, int most) {
        int cells = row.cells().size();
        if (cells > 1 && !Numbers.isNumber(row.cell(1))) {
            throw row.line()
                    .fault(
                            "the second column holds " + Quote.of(row.cell(1)) + ", which is not a count",
                            "Two columns of words cannot be read: keep one. Put a phrase in double quotes, and start a title"
                                    + " or a note with #.");
        }
        if (cells > most) {
            throw row.line()
                    .fault(
                            "there are " + cells + " cells, and only " + most + " can be told apart",
                            "Keep a word and at most one number on each line, or name every column in a header such as"
                                    + " word,count.");
        }
        if ((expected > 1) != (cells > 1)) {
            throw row.line()
                    .fault(
                            Quote.of(row.cell(0)) + (cells > 1 ? " has a number" : " has no number")
                                    + ", unlike other lines",
                            "Give every word a number, or none. Start a title or a note with #.");
        }
    }

    private static void checkNumberIsApart(Line line, String word, Pattern numberInWord) {
        if (numberInWord.matcher(word).matches()) {
            throw line.fault(
                    "the number in " + Quote.of(word) + " could belong to the word or to its count",
                    "Write counts in digits alone, or add the header word,count.");
        }
    }
}
