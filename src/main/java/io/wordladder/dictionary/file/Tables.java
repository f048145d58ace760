package io.wordladder.dictionary.file;

import io.wordladder.dictionary.file.Item.Entry;
import io.wordladder.dictionary.file.Item.Fault;
import io.wordladder.engine.words.Words;
import io.wordladder.text.Quote;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import java.util.function.Function;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** The formats that have one word on each line, with or without further columns. */
final class Tables {
    private static final Pattern ENDS_IN_NUMBER = Pattern.compile(".*\\h\\d+");
    private static final Pattern STARTS_WITH_NUMBER = Pattern.compile("\\d+\\h.*");
    private static final Set<String> NAMES_FOR_WORDS = Set.of("word", "headword", "lemma", "term");

    private Tables() {}

    static Layout<Line> words(TextFile file, char separator) {
        return wordFirst(file, separator, false);
    }

    static Layout<Line> wordsAndNumbers(TextFile file, char separator) {
        return wordFirst(file, separator, true);
    }

    /** Count and word, as {@code uniq -c} writes them. */
    static Layout<Line> numbersAndWords(TextFile file, char separator) {
        return wordSecond(file, separator, 2, 0);
    }

    /** The row's number, word and count, as in the Leipzig corpora. */
    static Layout<Line> numberedRows(TextFile file, char separator) {
        return wordSecond(file, separator, 3, 2);
    }

    /** Any header over words and numbers, such as {@code ngram,freq,share}. */
    static @Nullable Layout<Line> namedCounts(TextFile file, char separator) {
        Header header = Header.inFirstRow(file, separator);
        if (header == null || !hasNumbersSecond(file, separator)) {
            return null;
        }
        return underHeader(file, separator, header, row -> {
            // A row with more cells than the header could hold a number that is cut at its thousands.
            if (!Numbers.isSignedNumber(row.cell(1))
                    || row.cells().size() > header.columns().size()) {
                return unlikeOthers(row);
            }
            return new Entry(row.line(), row.cell(0), row.cell(1), header.isMarkedAsEnd(row));
        });
    }

    /** Words with columns of text, such as {@code headword,pos,level}. */
    static @Nullable Layout<Line> headwords(TextFile file, char separator) {
        Header header = Header.inFirstRow(file, separator);
        if (header == null
                || !NAMES_FOR_WORDS.contains(header.columns().get(0))
                || header.givesRarities()
                || hasNumbersSecond(file, separator)) {
            return null;
        }
        return underHeader(
                file, separator, header, row -> new Entry(row.line(), row.cell(0), null, header.isMarkedAsEnd(row)));
    }

    private static boolean hasNumbersSecond(TextFile file, char separator) {
        List<Row> top = Header.topRows(file, separator);
        return 2
                        * top.stream()
                                .filter(row -> Numbers.isSignedNumber(row.cell(1)))
                                .count()
                >= Math.max(1, top.size() - 1);
    }

    private static Layout<Line> underHeader(
            TextFile file, char separator, Header header, Function<Row, @Nullable Item> reader) {
        return new Layout<>(header.linesBelow(file), line -> Row.read(line, separator, reader), header, Set.of());
    }

    /** A header overrules {@code numbered}, and may name further columns. */
    private static Layout<Line> wordFirst(TextFile file, char separator, boolean numbered) {
        Header header = Header.startingWithWord(file, separator);
        Set<Layout.Trait> traits = EnumSet.noneOf(Layout.Trait.class);
        if (header == null) {
            traits.add(Layout.Trait.UNNAMED_NUMBERS);
        }
        if (separator == Row.ANY_SEPARATOR) {
            traits.add(Layout.Trait.VERSION_1);
        }
        boolean hasNumbers = header == null ? numbered : header.columns().size() > 1;
        return new Layout<>(
                header == null ? file.lines() : header.linesBelow(file),
                line -> Row.read(line, separator, row -> {
                    Fault fault = faultInCells(
                            row,
                            hasNumbers,
                            header == null ? 2 : header.columns().size());
                    if (fault != null) {
                        return fault;
                    }
                    String word = row.cell(0);
                    if (header == null
                            && numbered
                            && word.length() <= file.maxWordLength()
                            && ENDS_IN_NUMBER.matcher(word).matches()) {
                        return numberInWord(line, word);
                    }
                    if (separator == ' ' && (word.endsWith(",") || word.endsWith(";"))) {
                        return line.fault(Quote.of(word) + " ends in a separator", "Correct or remove this line.");
                    }
                    return new Entry(
                            line, word, hasNumbers ? row.cell(1) : null, header != null && header.isMarkedAsEnd(row));
                }),
                header,
                traits);
    }

    private static Layout<Line> wordSecond(TextFile file, char separator, int columns, int countColumn) {
        return new Layout<>(
                file.lines(),
                line -> Row.read(line, separator, row -> {
                    String word = row.cell(1);
                    String count = row.cell(countColumn);
                    boolean isHeader = Words.normalize(word).equals("word") && !Numbers.isNumber(count);
                    if (isHeader) {
                        return null;
                    }
                    if (row.cells().size() != columns || !Numbers.isNumber(row.cell(0)) || !Numbers.isNumber(count)) {
                        return unlikeOthers(row);
                    }
                    return STARTS_WITH_NUMBER.matcher(word).matches()
                            ? numberInWord(line, word)
                            : new Entry(line, word, count);
                }));
    }

    private static @Nullable Fault faultInCells(Row row, boolean hasNumbers, int mostCells) {
        int cells = row.cells().size();
        if (cells > 1 && !Numbers.isNumber(row.cell(1))) {
            return row.line()
                    .fault(
                            "the second column holds " + Quote.of(row.cell(1)) + ", which is not a count",
                            "Add a header that starts with word, or keep one column of words. Put a phrase in double quotes,"
                                    + " and start a title or a note with #.");
        }
        if (cells > mostCells) {
            return row.line()
                    .fault(
                            "there are " + cells + " cells, and only " + mostCells + " can be told apart",
                            "Keep a word and at most one number on each line, or name every column in a header such as"
                                    + " word,count.");
        }
        if (hasNumbers != (cells > 1)) {
            return row.line()
                    .fault(
                            Quote.of(row.cell(0)) + (cells > 1 ? " has a number" : " has no number")
                                    + ", unlike other lines",
                            "Give every word a number, or none. Start a title or a note with #.");
        }
        return null;
    }

    private static Fault unlikeOthers(Row row) {
        return row.line()
                .fault(
                        Quote.of(row.line().text()) + " is not like the other lines, which hold a word and its count",
                        "Correct or remove this line. Start a title or a note with #.");
    }

    private static Fault numberInWord(Line line, String word) {
        return line.fault(
                "the number in " + Quote.of(word) + " could belong to the word or to its count",
                "Write counts in digits alone, or add the header word,count.");
    }
}
