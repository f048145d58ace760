package io.wordladder.dictionary.file;

import io.wordladder.engine.model.Rarity;
import io.wordladder.engine.words.Language;
import io.wordladder.engine.words.Words;
import io.wordladder.text.Plural;
import io.wordladder.text.Quote;
import io.wordladder.text.WordFlaw;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Set;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** The entries of a word file, normalised and with their numbers parsed, and its faulty lines. */
final class Entries {
    /**
     * A sound entry.
     *
     * @param written the word as the file has it
     * @param number null if the file or this row gives none
     * @param clue empty if the file gives none
     */
    record Entry(
            int line,
            String written,
            String spelling,
            @Nullable BigDecimal number,
            boolean puzzleEnd,
            String clue) {}

    private record Fault(Row row, String problem) {}

    private static final int FAULTS_NAMED = 3;
    private static final Set<String> TOTALS = Set.of("total", "totals", "grand total", "sum");
    private static final Set<String> YES = Set.of("yes", "true", "x", "1");
    private static final Pattern STARTS_WITH_A_NUMBER = Pattern.compile("^\\d++\\h");
    private static final Pattern ENDS_IN_A_NUMBER = Pattern.compile("\\h\\d++$");

    /** Words have letters, marks, joiners, spaces, hyphens, apostrophes and full stops. */
    private static final Predicate<String> HAS_AN_ODD_CHARACTER =
            Pattern.compile("[^\\p{L}\\p{M}\\p{Cf}\\p{Pd}\\h'’.·׳]").asPredicate();

    final List<Entry> all = new ArrayList<>();
    final ListSettings settings;
    final Table table;
    final Columns columns;
    private final List<Fault> faults = new ArrayList<>();
    private final TextFile file;
    private final Language language;
    private final Numbers numbers;
    private final boolean takesNegatives;
    private BigDecimal sum = BigDecimal.ZERO;
    private boolean hasTwoWords;

    /** Reads a file. One that could be read in two ways, or has too many faulty lines, is refused. */
    Entries(TextFile file, ListSettings settings) {
        this.file = file;
        this.settings = settings;
        language = settings.language();
        Table cut = Table.of(file, settings);
        // "week 12" is a heading in a teacher's list, but a word and its count in a frequency list.
        table = cut.rows().isEmpty() ? new Table(cut.kind(), cut.header(), cut.headings(), List.of(), true) : cut;
        columns = table.rows().isEmpty() ? Columns.ONE_OF_WORDS : Columns.of(table, file, settings);
        List<Row> rows = new ArrayList<>(table.rows());
        if (columns.word() == 0 && columns.number() == 1) {
            rows.addAll(table.headings());
            rows.sort(Comparator.comparingInt(Row::line));
        }
        List<String> column = rows.stream()
                .map(row -> row.cell(columns.number()))
                .filter(Numbers::isNumber)
                .toList();
        numbers = Numbers.ofColumn(column);
        // Logarithms are negative. Among counts, a rare minus sign is a slip.
        takesNegatives = numbers != Numbers.WHOLE || Share.of(column, text -> text.startsWith("-")) >= 0.01;
        for (Row row : rows) {
            String problem = read(row);
            if (problem != null) {
                faults.add(new Fault(row, problem));
            }
        }
        refuseUnlessSound(rows.size());
    }

    private void refuseUnlessSound(int rows) {
        String doubt = columns.isGuess() ? doubt() : null;
        if (doubt != null) {
            throw Columns.whichColumn(table, file, settings, doubt);
        }
        if (!faults.isEmpty() && 100L * faults.size() >= rows) {
            throw refusal(faults.get(0));
        }
        if (settings.ranking() == null && settings.wordColumn() == null && couldBeCountsOrRarities()) {
            String problem = "the second column holds only 1 to 5, which could be counts or rarities";
            String advice = "to 1 to read the words alone. Or add a first line that says which they are: word,"
                    + "count or word,rarity";
            throw settings.inDoubt(file, table.firstRow(), problem, advice);
        }
    }

    /** Says why the entries do not look like a list of words. Returns null if they do. */
    @Nullable
    String doubt() {
        List<String> odd =
                all.stream().map(Entry::spelling).filter(HAS_AN_ODD_CHARACTER).toList();
        if (10L * odd.size() > all.size()) {
            return "over a tenth of the entries have a character that no word has, as " + Quote.of(odd.get(0))
                    + " does";
        }
        // A column of kinds or decks has a few values, and so have the first words of sentences.
        String commonest = Share.commonest(all, Entry::spelling, "");
        long times =
                all.stream().filter(entry -> entry.spelling().equals(commonest)).count();
        boolean repeats = columns.number() < 0 && times > Math.max(10, all.size() / 20);
        return repeats ? times + " of the entries are " + Quote.of(commonest) : null;
    }

    /** Uses word-column only if the file is in doubt without it. */
    static Entries withColumnIfInDoubt(TextFile file, ListSettings settings) {
        try {
            return new Entries(file, settings.withoutWordColumn());
        } catch (WordFileException refused) {
            if (refused.kind != WordFileException.Kind.IN_DOUBT) {
                throw refused;
            }
            return new Entries(file, settings);
        }
    }

    private WordFileException refusal(Fault first) {
        Row row = first.row();
        String problem =
                first.problem() + (faults.size() == 1 ? "" : "; 1% of the lines or more are faulty, too many to skip");
        if (table.kind() == Table.Kind.JSON) {
            String remedy = "Correct or remove this entry. If it holds a list of words, join all such lists into one.";
            return new WordFileException(file.name(), row.line(), problem, remedy);
        }
        if (table.header() == null && columns.width() == 1 && row.shape().startsWith("tt") && row.flaw() == null) {
            String advice = "to all for every cell, or to 1 for the first. Put a phrase in double quotes";
            return settings.inDoubt(file, row, problem, advice);
        }
        String remedy = problem.contains("word-length")
                ? "Remove such lines, or raise ladder.limits.word-length. Export cells of HTML as plain text."
                : "Correct or remove this line, and any like it. Start a title or a note with #.";
        return new WordFileException(
                file.name(), row.line(), problem + ". This row has the cells " + row.numberedCells(), remedy);
    }

    /** Adds a row's entries, or returns what is wrong with it. */
    private @Nullable String read(Row row) {
        if (columns.word() == Columns.ALL && row.flaw() == null) {
            String first = null;
            for (String cell : row.cells()) {
                String problem = cell.isEmpty() ? null : add(row, cell);
                first = first == null ? problem : first;
            }
            return first;
        }
        String word = row.cell(columns.word());
        boolean hasHeader = table.header() != null;
        boolean isDefinition = !hasHeader && columns.width() == Columns.ANY_WIDTH;
        // A stray quote in a definition does no harm to the word before it.
        boolean isWordSafe = columns.word() >= 0 && table.kind() != Table.Kind.JSON;
        if (row.flaw() != null && (!isWordSafe || word.startsWith("\""))) {
            return Quote.of(row.cell(0)) + " " + row.flaw();
        }
        if (row.cells().size() > columns.width()) {
            String width = " is in a line of " + Plural.of(row.cells().size(), "cell") + ", and others have "
                    + columns.width();
            return Quote.of(row.cell(0)) + (row.shape().equals("tn") ? " has a number, unlike other lines" : width);
        }
        Pattern touchesItsCount = columns.word() > 0 ? STARTS_WITH_A_NUMBER : ENDS_IN_A_NUMBER;
        if (!hasHeader && columns.number() >= 0 && touchesItsCount.matcher(word).find()) {
            return "the number in " + Quote.of(word) + " could belong to the word or to its count";
        }
        // A sheet may have rows that are numbered, but not filled in yet.
        return word.isEmpty() && hasHeader && !row.shape().contains("t")
                ? null
                : add(row, isDefinition && word.endsWith(":") ? word.substring(0, word.length() - 1) : word);
    }

    private @Nullable String add(Row row, String word) {
        String spelling = language.normalize(word, file.maxWordLength());
        if (spelling.indexOf(0xFFFD) >= 0 || spelling.indexOf(TextFile.BROKEN) >= 0) {
            return Quote.of(spelling) + " has lost a letter: U+FFFD or a broken byte stands in its place";
        }
        String flaw = WordFlaw.of(spelling, language, file.maxWordLength());
        if (flaw != null || language.length(spelling) == 0) {
            return Quote.of(spelling) + " " + Objects.requireNonNullElse(flaw, "has no letters");
        }
        String text = row.cell(columns.number());
        BigDecimal number = text.startsWith("-") && !takesNegatives ? null : numbers.parse(text);
        // An empty cell ranks last. A line that lacks the cell is a note, and one above all entries a title.
        boolean isATitle = all.isEmpty() && table.header() == null;
        if (columns.number() >= row.width() || (columns.number() >= 0 && text.isEmpty() && isATitle)) {
            return Quote.of(word) + " has no number, unlike other lines";
        }
        if (givesRarities()
                && !text.isEmpty()
                && (number == null || !isWholeUpTo(Rarity.OBSCURE, number) || number.signum() < 1)) {
            return Quote.of(text) + " is not a rarity from 1 (everyday) to 5 (obscure)";
        }
        if (number == null && !text.isEmpty()) {
            return Quote.of(text)
                    + (Numbers.isNumber(text) ? " is not written like the other numbers" : " is not a count");
        }
        if (number != null && hasCounts() && TOTALS.contains(spelling) && number.compareTo(sum) == 0 && hasTwoWords) {
            return "this looks like the total of the rows above, not a word";
        }
        sum = sum.add(Objects.requireNonNullElse(number, BigDecimal.ZERO));
        hasTwoWords |= !all.isEmpty() && !spelling.equals(all.get(0).spelling());
        boolean isEnd = YES.contains(Words.normalize(row.cell(columns.puzzleEnd())));
        all.add(new Entry(row.line(), word, spelling, number, isEnd, row.cell(columns.clue())));
        return null;
    }

    boolean givesRarities() {
        return columns.meaning() == Columns.Meaning.RARITY;
    }

    private boolean hasCounts() {
        return columns.number() >= 0 && !givesRarities() && columns.meaning() != Columns.Meaning.RANK;
    }

    /** The numbers of the entries that have one. */
    List<BigDecimal> numbers() {
        return all.stream().map(Entry::number).filter(Objects::nonNull).toList();
    }

    boolean hasWholeNumbersUpTo(int highest) {
        return numbers().stream().allMatch(number -> isWholeUpTo(highest, number));
    }

    private static boolean isWholeUpTo(int highest, BigDecimal number) {
        return number.stripTrailingZeros().scale() <= 0 && number.doubleValue() <= highest;
    }

    /**
     * Whether a second column that has no name holds only 1 to 5. A word whose numbers add up to 0 shows that they are
     * counts.
     */
    boolean couldBeCountsOrRarities() {
        boolean isUnnamed = !all.isEmpty() && table.header() == null && table.kind() != Table.Kind.JSON;
        if (!isUnnamed || columns.word() != 0 || columns.number() != 1 || !hasWholeNumbersUpTo(Rarity.OBSCURE)) {
            return false;
        }
        Set<String> counted = all.stream()
                .filter(entry -> entry.number() == null || entry.number().signum() > 0)
                .map(Entry::spelling)
                .collect(Collectors.toSet());
        return all.stream().map(Entry::spelling).allMatch(counted::contains)
                && numbers().stream().allMatch(number -> number.signum() >= 0);
    }

    /** For the start-up line. */
    String describe() {
        Row header = table.kind() == Table.Kind.JSON ? null : table.header();
        String words =
                columns.word() == Columns.ALL ? "a word in every cell" : "words in column " + (columns.word() + 1);
        String kind = numbers == Numbers.WHOLE ? "numbers" : "decimals";
        return table.kind().label + (header == null ? "" : " under the header in line " + header.line()) + ", with "
                + words + (columns.number() < 0 ? "" : " and " + kind + " in column " + (columns.number() + 1));
    }

    boolean hasFaults() {
        return !faults.isEmpty();
    }

    String describeFaults() {
        String named = faults.stream()
                .limit(FAULTS_NAMED)
                .map(fault -> "line " + fault.row().line() + ": " + fault.problem())
                .collect(Collectors.joining("; ", " (", ")"));
        return Plural.of(faults.size(), "faulty line") + " skipped" + (faults.isEmpty() ? "" : named);
    }

    static boolean hasCapitals(String text) {
        return !text.equals(text.toLowerCase(Locale.ROOT));
    }
}
