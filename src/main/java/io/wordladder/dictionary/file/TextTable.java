package io.wordladder.dictionary.file;

import io.wordladder.engine.words.Words;
import io.wordladder.text.Quote;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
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
    private final ListSettings settings;

    TextTable(TextFile file, ListSettings settings) {
        this.file = file;
        this.settings = settings;
        namesWords = cell -> Columns.namesWords(cell) || Columns.isNamed(cell, settings.wordColumn());
    }

    Table read() {
        Predicate<TextFile.Line> isHeading =
                line -> HEADING.matcher(line.text()).matches();
        Predicate<TextFile.Line> isNumbered =
                line -> NUMBERING.matcher(line.text()).find();
        List<Row> headings = cut(file.lines().stream().filter(isHeading).toList(), Separators.NONE, 1);
        List<TextFile.Line> lines =
                file.lines().stream().filter(isHeading.negate()).toList();
        if (Share.isMost(lines, isNumbered)) {
            // Whatever stands above the first number is a title.
            List<TextFile.Line> entries = lines.stream()
                    .dropWhile(isNumbered.negate())
                    .map(line -> new TextFile.Line(
                            line.number(), NUMBERING.matcher(line.text()).replaceFirst("")))
                    .toList();
            return new Table(Table.Kind.NUMBERED_TEXT, null, cut(entries, Separators.ofFile(entries), 1), headings);
        }
        TextFile.Line header = "all".equalsIgnoreCase(settings.wordColumn()) ? null : findHeader(lines);
        List<TextFile.Line> below = lines.subList(header == null ? 0 : lines.indexOf(header) + 1, lines.size());
        char separator = Separators.ofFile(below);
        if (header != null) {
            Row names = cutAlone(header);
            int width = names.cells().size();
            // Under a header, spaces part cells only if they part its names.
            // A lone "word" in plain text says nothing of that.
            boolean isTrusted = width > 1 || isSpreadsheet() || Columns.isNamed(names.cell(0), settings.wordColumn());
            boolean isUnclear = separator == ' ' || separator == Separators.NONE;
            List<Row> rows = cut(below, isUnclear && isTrusted ? Separators.ofLine(header.text()) : separator, width);
            // A sheet with several blocks may have its header above each.
            rows.removeIf(row -> width > 1 && row.cells().equals(names.cells()));
            if (fits(names, rows)) {
                headings.removeIf(row -> row.line() < header.number());
                return new Table(Table.Kind.TEXT, names, rows, headings);
            }
        }
        Table.Kind kind = separator == ' ' || separator == '\t' ? Table.Kind.SPACED_TEXT : Table.Kind.TEXT;
        return new Table(kind, null, cut(below, separator, 1), headings);
    }

    private boolean isSpreadsheet() {
        return Set.of("csv", "tsv").contains(file.extension());
    }

    /**
     * A header that leaves out a column, as R's does, is passed over. It shows by what stands under the name for words.
     */
    private static boolean fits(Row names, List<Row> rows) {
        int word = names.indexOf(Columns::namesWords);
        Predicate<Row> lacksAWord = row -> row.cell(word).isEmpty()
                || (Numbers.isNumber(row.cell(word)) && row.shape().contains("t"));
        Predicate<Row> isTooWide =
                row -> names.cells().size() == 1 && row.cells().size() > 1;
        return word < 0 || !Share.isMost(rows, lacksAWord.or(isTooWide));
    }

    /**
     * Leaves out rows of bare separators, Excel's {@code sep=} line, and comments, which a spreadsheet may have put in
     * quotes.
     */
    private static List<Row> cut(List<TextFile.Line> lines, char separator, int width) {
        return lines.stream()
                .map(line -> Separators.cut(line, separator).unindented(width))
                .filter(TextTable::holdsSomething)
                .collect(Collectors.toCollection(ArrayList::new));
    }

    private static boolean holdsSomething(Row row) {
        String first = row.unindented(1).cell(0);
        return !first.isEmpty() && !first.startsWith("#") && !(row.line() == 1 && first.equals("sep="));
    }

    /**
     * The header is the first row that names the column of words, with nothing but a title above it. Failing that, it
     * is a first row of text over numbers.
     */
    private TextFile.@Nullable Line findHeader(List<TextFile.Line> lines) {
        List<TextFile.Line> top = lines.stream()
                .filter(line -> holdsSomething(cutAlone(line)))
                .limit(NEAR_THE_TOP + 1L)
                .toList();
        for (int index = 0; index < Math.min(top.size(), NEAR_THE_TOP); index++) {
            Row row = cutAlone(top.get(index));
            char separator = Separators.ofLine(top.get(index).text());
            Row below = index + 1 < top.size() ? Separators.cut(top.get(index + 1), separator) : null;
            int column = row.indexOf(namesWords);
            if (column >= 0 && namesColumns(row, column, below, separator)) {
                Optional<Row> entry = top.stream()
                        .limit(index)
                        .map(TextTable::cutAlone)
                        .filter(above -> isLike(above, below == null ? row : below, column))
                        .findFirst();
                if (entry.isEmpty()) {
                    return top.get(index);
                }
                refuseIfInDoubt(row, entry.get());
            }
        }
        return top.size() > 1 && isTextOverNumbers(top) ? top.get(0) : null;
    }

    private static boolean isTextOverNumbers(List<TextFile.Line> top) {
        char separator = Separators.ofLine(top.get(0).text());
        List<String> shapes = top.stream()
                .map(line -> Separators.cut(line, separator).shape())
                .toList();
        Predicate<String> fitsUnderIt =
                shape -> shape.contains("n") && shape.length() == shapes.get(0).length();
        return shapes.get(0).matches("tt+") && Share.of(shapes, fitsUnderIt.or(shape -> shape.startsWith("tn"))) >= 0.5;
    }

    private static Row cutAlone(TextFile.Line line) {
        return Separators.cut(line, Separators.ofLine(line.text()));
    }

    /** Whether a row that has a cell such as "word" is a row of names, and not the entry for that word. */
    private boolean namesColumns(Row row, int column, @Nullable Row below, char separator) {
        if (row.shape().length() == 1) {
            // Outside a spreadsheet's file, a line "word" is just a word, unless it stands over rows of several cells.
            return isSpreadsheet()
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
        long known =
                row.cells().stream().filter(namesWords.or(Columns::isKnown)).count();
        if (below == null) {
            // With no rows under it, only a row of nothing but names is a header.
            return known == row.cells().size();
        }
        // Spaces also part the words of a title, such as "My spelling words".
        return separator != ' '
                || known > 1
                || (below.cells().size() == row.cells().size()
                        && below.shape().contains("n")
                        && !Numbers.isNumber(below.cell(column)));
    }

    /**
     * Whether a row looks like an entry: it has the same kinds of cell as one, and a single word that is capitalised
     * alike.
     */
    private static boolean isLike(Row row, Row entry, int column) {
        String word = row.cell(column);
        return row.shape().equals(entry.shape())
                && word.codePoints().allMatch(Character::isLetter)
                && Entries.hasCapitals(word) == Entries.hasCapitals(entry.cell(column));
    }

    /**
     * Excel users write "word" over a single column so often that it may be a header even under a title that looks like
     * a word.
     */
    private void refuseIfInDoubt(Row row, Row above) {
        if (settings.wordColumn() == null
                && row.shape().length() == 1
                && Words.normalize(row.cell(0)).equals("word")) {
            throw settings.inDoubt(
                    file,
                    row.line(),
                    "'word' could be a header under the title " + Quote.of(above.cell(0)) + ", or both could be words",
                    "to all if they are words. If not, remove the title");
        }
    }
}
