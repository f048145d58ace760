package io.wordladder.dictionary.file;

import io.wordladder.engine.words.Words;
import io.wordladder.text.Quote;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Makes rows of a text file, and finds its header. */
final class TextTable {
    /** How many rows from the top a header may stand. */
    private static final int NEAR_THE_TOP = 20;

    private static final Pattern HEADING =
            Pattern.compile("(?i)\\W*+(" + String.join("|", Columns.GROUPS) + ")\\h+#?\\d++\\W*+");
    private static final Pattern NUMBERING =
            Pattern.compile("^\\h*+\\d{1,9}[.)](?:\\h*+[,;]\\h*+|\\h++|(?=\\p{L}))(?=[^\\d\\h])");

    /** Beside a word such as "term", these start its definition, and not the name of a next column. */
    private static final Pattern DEFINITION = Pattern.compile("(?i)(a|an|the|to)( .*)?|(\\S++ ){3}.*");

    private final TextFile file;
    private final Predicate<String> namesWords;
    private final boolean isSettled;

    private TextTable(TextFile file, @Nullable String wordColumn) {
        this.file = file;
        isSettled = wordColumn != null;
        namesWords = cell -> Columns.namesWords(cell) || Columns.isNamed(cell, wordColumn);
    }

    static Table of(TextFile file, @Nullable String wordColumn) {
        Map<Boolean, List<TextFile.Line>> byIsHeading = file.lines().stream()
                .collect(Collectors.partitioningBy(
                        line -> HEADING.matcher(line.text()).matches()));
        List<TextFile.Line> lines = Objects.requireNonNull(byIsHeading.get(false));
        List<Row> headings = cut(Objects.requireNonNull(byIsHeading.get(true)), Separators.NONE);
        boolean numbered = 2
                        * lines.stream()
                                .filter(line -> NUMBERING.matcher(line.text()).find())
                                .count()
                > lines.size();
        if (numbered) {
            // Whatever stands above the first number is a title.
            lines = lines.stream()
                    .dropWhile(line -> !NUMBERING.matcher(line.text()).find())
                    .map(line -> new TextFile.Line(
                            line.number(), NUMBERING.matcher(line.text()).replaceFirst("")))
                    .toList();
        }
        TextFile.Line header = numbered || "all".equalsIgnoreCase(wordColumn)
                ? null
                : new TextTable(file, wordColumn).findHeader(lines);
        List<TextFile.Line> below = header == null ? lines : lines.subList(lines.indexOf(header) + 1, lines.size());
        char separator = Separators.ofFile(below);
        if (header != null) {
            Row names = cutAlone(header);
            List<Row> rows = cut(
                            below,
                            separator == ' ' || separator == Separators.NONE
                                    ? Separators.ofLine(header.text())
                                    : separator)
                    .stream()
                    // A sheet with several blocks may have its header above each.
                    .filter(row -> names.cells().size() == 1 || !row.cells().equals(names.cells()))
                    .map(row -> row.unindented(names.cells().size()))
                    .toList();
            if (fits(names, rows)) {
                return new Table(
                        Table.Kind.TEXT,
                        names,
                        rows,
                        headings.stream()
                                .filter(row -> row.line() > header.number())
                                .toList());
            }
        }
        Table.Kind kind = numbered
                ? Table.Kind.NUMBERED_TEXT
                : separator == ' ' || separator == '\t' ? Table.Kind.SPACED_TEXT : Table.Kind.TEXT;
        return new Table(
                kind,
                null,
                cut(below, separator).stream().map(row -> row.unindented(1)).toList(),
                headings);
    }

    /** A header that leaves out a column, as R's does, is passed over. It shows by what stands under the name for words. */
    private static boolean fits(Row names, List<Row> rows) {
        int word = IntStream.range(0, names.cells().size())
                .filter(cell -> Columns.namesWords(names.cell(cell)))
                .findFirst()
                .orElse(-1);
        return word < 0
                || !Columns.inMost(
                        rows,
                        row -> row.cell(word).isEmpty()
                                || (Numbers.isNumber(row.cell(word))
                                        && row.shape().contains("t"))
                                || (names.cells().size() == 1 && row.cells().size() > 1));
    }

    /** Leaves out rows of bare separators, Excel's {@code sep=} line, and comments, which a spreadsheet may have put in quotes. */
    private static List<Row> cut(List<TextFile.Line> lines, char separator) {
        return lines.stream()
                .map(line -> Separators.cut(line, separator))
                .filter(TextTable::holdsSomething)
                .toList();
    }

    private static boolean holdsSomething(Row row) {
        String first = row.unindented(1).cell(0);
        return !first.isEmpty() && !first.startsWith("#") && !(row.line() == 1 && first.equals("sep="));
    }

    /** The header is the first row that names the column of words, with nothing but a title above it. Failing that, it is a first row of text over numbers. */
    private TextFile.@Nullable Line findHeader(List<TextFile.Line> lines) {
        List<TextFile.Line> top = lines.stream()
                .filter(line -> holdsSomething(cutAlone(line)))
                .limit(NEAR_THE_TOP + 1L)
                .toList();
        for (int index = 0; index < Math.min(top.size(), NEAR_THE_TOP); index++) {
            Row row = cutAlone(top.get(index));
            char separator = Separators.ofLine(top.get(index).text());
            Row below = index + 1 < top.size() ? Separators.cut(top.get(index + 1), separator) : null;
            int column = IntStream.range(0, row.cells().size())
                    .filter(cell -> namesWords.test(row.cell(cell)))
                    .findFirst()
                    .orElse(-1);
            if (column >= 0 && namesColumns(row, column, below, separator)) {
                Row entry = top.subList(0, index).stream()
                        .map(TextTable::cutAlone)
                        .filter(above -> isLike(above, Objects.requireNonNullElse(below, row), column))
                        .findFirst()
                        .orElse(null);
                if (entry == null) {
                    return top.get(index);
                }
                refuseIfInDoubt(row, entry);
            }
        }
        List<String> shapes = top.stream()
                .map(line -> Separators.cut(line, Separators.ofLine(top.get(0).text()))
                        .shape())
                .toList();
        boolean overNumbers = shapes.size() > 1
                && shapes.get(0).matches("tt+")
                && 2
                                * shapes.stream()
                                        .filter(shape -> shape.startsWith("tn")
                                                || (shape.contains("n")
                                                        && shape.length()
                                                                == shapes.get(0).length()))
                                        .count()
                        >= shapes.size();
        return overNumbers ? top.get(0) : null;
    }

    private static Row cutAlone(TextFile.Line line) {
        return Separators.cut(line, Separators.ofLine(line.text()));
    }

    /** Whether a row that has a cell such as "word" is a row of names, and not the entry for that word. */
    private boolean namesColumns(Row row, int column, @Nullable Row below, char separator) {
        if (row.shape().length() == 1) {
            // Outside a spreadsheet's file, a line "word" is just a word, unless it stands over rows of several cells.
            return Set.of("csv", "tsv").contains(file.extension())
                    || !Columns.namesWords(row.cell(column))
                    || (row.line() == 1
                            && below != null
                            && below.flaw() == null
                            && Separators.ofFile(file.lines()) != Separators.NONE);
        }
        if (Numbers.isNumber(row.cell(column - 1))
                || Numbers.isNumber(row.cell(column + 1))
                || DEFINITION.matcher(row.cell(column + 1)).matches()) {
            return false;
        }
        long known = row.cells().stream()
                .filter(cell -> Columns.isKnown(cell) || namesWords.test(cell))
                .count();
        if (below == null) {
            return known > 1 || row.cells().size() == 2;
        }
        // Spaces also part the words of a title, such as "My spelling words".
        return separator != ' '
                || known > 1
                || (below.cells().size() == row.cells().size()
                        && below.shape().contains("n")
                        && !Numbers.isNumber(below.cell(column)));
    }

    /** Whether a row looks like an entry: it has the same kinds of cell as one, and a single word that is capitalised alike. */
    private static boolean isLike(Row row, Row entry, int column) {
        String word = row.cell(column);
        return row.shape().equals(entry.shape())
                && word.codePoints().allMatch(Character::isLetter)
                && Entries.hasCapitals(word) == Entries.hasCapitals(entry.cell(column));
    }

    /** Excel users write "word" over a single column so often that it may be a header even under a title that looks like a word. */
    private void refuseIfInDoubt(Row row, Row above) {
        if (!isSettled
                && row.shape().length() == 1
                && Words.normalize(row.cell(0)).equals("word")) {
            throw WordFileException.inDoubt(
                    file.name(),
                    row.line(),
                    "'word' could be a header under the title " + Quote.of(above.cell(0)) + ", or both could be words",
                    "to all if they are words. If not, remove the title");
        }
    }
}
