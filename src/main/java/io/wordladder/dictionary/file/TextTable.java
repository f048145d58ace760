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
            Pattern.compile("(?m)^\\h*+\\d{1,9}[.)](?:\\h*+[,;]\\h*+|\\h++|(?=\\p{L}))(?=[^\\d\\s])");
    private static final Pattern ENDS_IN_A_NUMBER = Pattern.compile(" \"?[\\d.,]++\"?\\h*+$");

    private static final Predicate<String> SNAKE_CASE = Pattern.compile(
                    "[\\t,;|]\"?\\p{L}++(_\\p{Alnum}++)++\"?([\\t,;|]|$)")
            .asPredicate();

    /** Beside a word such as "term", these start its definition, and not the name of a next column. */
    private static final Pattern DEFINITION = Pattern.compile("(?i)(a|an|the|to)( .*)?|(\\S++ ){3}.*");

    private final TextFile file;
    private final Predicate<String> namesWords;
    private final ListSettings settings;
    private final List<Row> headings = new ArrayList<>();
    private List<Row> rows = List.of();
    private char separator;

    TextTable(TextFile file, ListSettings settings) {
        this.file = file;
        this.settings = settings;
        namesWords = cell -> Columns.namesWords(cell) || Columns.isNamed(cell, settings.wordColumn());
    }

    static boolean isHeading(String line) {
        return HEADING.matcher(line).matches();
    }

    Table read() {
        cut(file.text(), Separators.of(file.text()), 0);
        Predicate<Row> isNumbered = row -> NUMBERING.matcher(row.text()).lookingAt();
        if (Share.isMost(rows, isNumbered)) {
            // Whatever stands above the first number is a title.
            int titleLines =
                    rows.stream().filter(isNumbered).findFirst().orElseThrow().line() - 1;
            String text = NUMBERING.matcher(file.text()).replaceAll("");
            cut(text, separatorBelow(titleLines, text), titleLines);
            return table(Table.Kind.NUMBERED_TEXT, null);
        }
        Row header = "all".equalsIgnoreCase(settings.wordColumn()) ? null : findHeader();
        if (header != null) {
            cutBelow(header);
            if (fits(header)) {
                return table(Table.Kind.TEXT, header);
            }
            cut(file.text(), separatorBelow(header.line(), file.text()), header.line());
        }
        return table(separator == ' ' || separator == '\t' ? Table.Kind.SPACED_TEXT : Table.Kind.TEXT, null);
    }

    private static char separatorBelow(int line, String text) {
        return Separators.of(text.lines().skip(line).collect(Collectors.joining("\n")));
    }

    /** A header with several cells decides the separator, but spaces part cells only if no other mark does. */
    private void cutBelow(Row header) {
        char own = Separators.of(uncommented(header));
        char below = separatorBelow(header.line(), file.text());
        // A lone "word" in plain text does not say whether the lines under it are phrases.
        boolean mayDecide =
                own != Separators.NONE || isSpreadsheet() || Columns.isNamed(header.cell(0), settings.wordColumn());
        cut(file.text(), isAMark(own) || (mayDecide && !isAMark(below)) ? own : below, header.line());
        // A sheet with several blocks may have its header above each.
        rows.removeIf(row -> header.cells().size() > 1 && row.cells().equals(header.cells()));
    }

    private static boolean isAMark(char separator) {
        return separator != ' ' && separator != Separators.NONE;
    }

    /** Keeps the rows below a line, but no blank one, no comment, and not Excel's {@code sep=} line. */
    private void cut(String text, char at, int belowLine) {
        separator = at;
        rows = new ArrayList<>();
        headings.clear();
        for (Row row : Csv.rows(text, at)) {
            if (row.line() <= belowLine || row.cells().isEmpty() || isComment(row)) {
                continue;
            }
            if (isHeading(row.text())) {
                headings.add(atItsOwnSeparator(row));
            } else {
                rows.add(row.width() == 1 ? atItsOwnSeparator(row) : row);
            }
        }
        rows.removeIf(row -> row.cells().isEmpty());
    }

    /** A spreadsheet may put a comment in quotes. A header may call its first column #. */
    private boolean isComment(Row row) {
        String text = row.text().replaceFirst("^[\\h,;\ufeff]++", "");
        if (text.startsWith("#")) {
            return !row.cell(0).equals("#") || !isAMark(separator) || row.indexOf(namesWords) < 0;
        }
        return (text.startsWith("\"#") && row.shape().length() == 1) || (row.line() == 1 && text.startsWith("sep="));
    }

    /**
     * For a line that lacks the file's separator. Spaces part it only if it ends in a number, so "ice age" stays whole.
     */
    private static Row atItsOwnSeparator(Row row) {
        if (row.text().chars().noneMatch(c -> " \t,;".indexOf(c) >= 0)) {
            return row;
        }
        // The letters around it make a mark at either end count.
        char own = Separators.of("x" + row.text() + "x");
        boolean isCut = own == ' ' ? ENDS_IN_A_NUMBER.matcher(row.text()).find() : own != '|';
        return row.cutAt(isCut ? own : Separators.NONE).unindented(Integer.MAX_VALUE);
    }

    /** An empty cell keeps its place, unless its whole column is empty, or it makes its row wider than the others. */
    private Table table(Table.Kind kind, @Nullable Row header) {
        int indent = header == null ? rows.stream().mapToInt(Row::indent).min().orElse(0) : 0;
        int width = header == null
                ? Share.commonest(rows, row -> row.cells().size(), 0)
                : header.cells().size();
        rows.replaceAll(row -> row.unindented(Math.max(indent, row.cells().size() - width + indent)));
        return new Table(kind, header, rows, headings, separator != Separators.NONE);
    }

    private boolean isSpreadsheet() {
        return Set.of("csv", "tsv").contains(file.extension());
    }

    /**
     * A header that leaves out a column, as R's does, is passed over. It shows by what stands under the name for words.
     */
    private boolean fits(Row header) {
        int word = header.indexOf(Columns::namesWords);
        Predicate<Row> hasANumberThere =
                row -> Numbers.isNumber(row.cell(word)) && row.shape().contains("t");
        Predicate<Row> lacksItsWord =
                row -> row.cell(word).isEmpty() && row.shape().contains("t");
        Predicate<Row> isTooWide =
                row -> header.cells().size() == 1 && row.cells().size() > 1;
        return word < 0 || !Share.isMost(rows, hasANumberThere.or(lacksItsWord).or(isTooWide));
    }

    /**
     * The header is the first row that names the column of words, with nothing but a title above it. Failing that, it
     * is a first row of text that stands over numbers, or that has the name of another column.
     */
    private @Nullable Row findHeader() {
        List<Row> top = rows.subList(0, Math.min(rows.size(), NEAR_THE_TOP + 1));
        for (int index = 0; index < Math.min(top.size(), NEAR_THE_TOP); index++) {
            char own = Separators.of(uncommented(top.get(index)));
            Row row = top.get(index).cutAt(own);
            Row below = index + 1 < top.size() ? top.get(index + 1).cutAt(own) : null;
            int column = row.indexOf(namesWords);
            if (column >= 0 && namesColumns(row, column, below, own)) {
                Optional<Row> entry = top.stream()
                        .limit(index)
                        .map(above -> above.cutAt(Separators.of(above.text())))
                        .filter(above -> isLike(above, below == null ? row : below, column))
                        .findFirst();
                if (entry.isEmpty()) {
                    return row;
                }
                refuseIfInDoubt(row, entry.get());
            }
        }
        return top.size() > 1 ? firstRowIfItHasNames(top) : null;
    }

    private static String uncommented(Row header) {
        return header.text().replace('#', 'x');
    }

    private static @Nullable Row firstRowIfItHasNames(List<Row> top) {
        char own = Separators.of(top.get(0).text());
        Row first = top.get(0).cutAt(own);
        List<String> shapes = top.stream().map(row -> row.cutAt(own).shape()).toList();
        Predicate<String> hasNumbers = shape -> shape.startsWith("tn")
                || (shape.contains("n") && shape.length() == first.shape().length());
        // A cell such as example_pl is a column's name, unless it could be the tag of a flash card.
        boolean aloneHasSnakeCase = SNAKE_CASE.test(first.text())
                && first.cells().stream().noneMatch(cell -> cell.contains(" "))
                && top.stream().skip(1).map(Row::text).noneMatch(SNAKE_CASE);
        boolean namesAColumn = isAMark(own)
                && (aloneHasSnakeCase || first.cells().stream().skip(1).anyMatch(Columns::isKnown));
        return first.shape().matches("tt+") && (Share.of(shapes, hasNumbers) >= 0.5 || namesAColumn) ? first : null;
    }

    /** Whether a row that has a cell such as "word" is a row of names, and not the entry for that word. */
    private boolean namesColumns(Row row, int column, @Nullable Row below, char own) {
        if (row.shape().length() == 1) {
            // Outside a spreadsheet's file, a line "word" is just a word, unless it stands over rows of several cells.
            boolean standsOverCells =
                    row.line() == 1 && below != null && below.flaw() == null && separator != Separators.NONE;
            return isSpreadsheet() || !Columns.namesWords(row.cell(column)) || standsOverCells;
        }
        String next = row.cell(column + 1);
        if (Numbers.isNumber(row.cell(column - 1))
                || Numbers.isNumber(next)
                || DEFINITION.matcher(next).matches()) {
            return false;
        }
        long known =
                row.cells().stream().filter(namesWords.or(Columns::isKnown)).count();
        if (below == null) {
            // With no rows under it, only a row of nothing but names is a header.
            return known == row.cells().size();
        }
        // Spaces also part the words of a title, such as "My spelling words".
        boolean standsOverNumbers = below.cells().size() == row.cells().size()
                && below.shape().contains("n")
                && !Numbers.isNumber(below.cell(column));
        return own != ' ' || known > 1 || standsOverNumbers;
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
            String problem =
                    "'word' could be a header under the title " + Quote.of(above.cell(0)) + ", or both could be words";
            throw settings.inDoubt(file, row, problem, "to all if they are words. If not, remove the title");
        }
    }
}
