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
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** The entries of a word file, normalised and with their numbers parsed, and its faulty lines. */
final class Entries {
    /**
     * A sound entry.
     *
     * @param written the word as the file has it
     * @param number 1 if the file gives none
     * @param clue empty if the file gives none
     */
    record Entry(int line, String written, String spelling, BigDecimal number, boolean puzzleEnd, String clue) {}

    private record Fault(Row row, String problem) {}

    private static final int FAULTS_NAMED = 3;
    private static final Set<String> TOTALS = Set.of("total", "totals", "grand total", "sum");
    private static final Set<String> YES = Set.of("yes", "true", "x", "1");
    private static final Pattern STARTS_WITH_A_NUMBER = Pattern.compile("^\\d++\\h");
    private static final Pattern ENDS_IN_A_NUMBER = Pattern.compile("\\h\\d++$");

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
        table = cut.rows().isEmpty() ? new Table(cut.kind(), cut.header(), cut.headings(), List.of()) : cut;
        columns = table.rows().isEmpty() ? Columns.at(0, -1, 1) : Columns.of(table, file, settings);
        List<Row> rows = new ArrayList<>(table.rows());
        if (columns.word() == 0 && columns.number() == 1) {
            rows.addAll(table.headings());
            rows.sort(Comparator.comparingInt(Row::line));
        }
        List<String> column = rows.stream()
                .map(row -> row.cell(columns.number()))
                .filter(Numbers::isNumber)
                .toList();
        numbers = columns.meaning() == Columns.Meaning.RARITY ? Numbers.WHOLE : Numbers.ofColumn(column);
        // Logarithms are negative. Among counts, a rare minus sign is a slip.
        takesNegatives = numbers != Numbers.WHOLE || Share.of(column, text -> text.startsWith("-")) >= 0.01;
        for (Row row : rows) {
            String problem = read(row);
            if (problem != null) {
                faults.add(new Fault(row, problem));
            }
        }
        if (!faults.isEmpty() && 100L * faults.size() >= rows.size()) {
            throw refusal(faults.get(0));
        }
        if (settings.ranking() == null && settings.wordColumn() == null && couldBeCountsOrRarities()) {
            String problem = "the second column holds only 1 to 5, which could be counts or rarities";
            String advice = "to 1 to read the words alone. Or add a first line that says which they are: word,"
                    + "count or word,rarity";
            throw settings.inDoubt(file, all.get(0).line(), problem, advice);
        }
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
        String quoting = "Put a phrase in double quotes, and start a title or a note with #";
        if (table.header() == null && columns.width() == 1 && row.shape().startsWith("tt") && row.flaw() == null) {
            String advice = "to all for every cell, or to 1 for the first. " + quoting;
            return settings.inDoubt(file, row.line(), problem, advice);
        }
        return new WordFileException(file.name(), row.line(), problem, "Correct or remove this line. " + quoting + ".");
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
        boolean isWordSafe = isDefinition && columns.word() >= 0 && table.kind() != Table.Kind.JSON;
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
        String text = columns.number() < 0 ? "1" : row.cell(columns.number());
        BigDecimal number = text.startsWith("-") && !takesNegatives ? null : numbers.parse(text);
        if (text.isEmpty()) {
            return Quote.of(word) + " has no number, unlike other lines";
        }
        boolean isRarity =
                number != null && number.longValue() >= Rarity.EVERYDAY && number.longValue() <= Rarity.OBSCURE;
        if (givesRarities() && !isRarity) {
            return Quote.of(text) + " is not a rarity from 1 (everyday) to 5 (obscure)";
        }
        if (number == null) {
            return Quote.of(text)
                    + (Numbers.isNumber(text) ? " is not written like the other numbers" : " is not a count");
        }
        if (hasCounts() && TOTALS.contains(spelling) && number.compareTo(sum) == 0 && hasTwoWords) {
            return "this looks like the total of the rows above, not a word";
        }
        sum = sum.add(number);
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

    boolean hasWholeNumbersUpTo(int highest) {
        return all.stream()
                .map(Entry::number)
                .allMatch(number -> number.stripTrailingZeros().scale() <= 0 && number.longValue() <= highest);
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
        Map<String, Integer> signs = new HashMap<>();
        all.forEach(entry -> signs.merge(entry.spelling(), entry.number().signum(), Math::max));
        return !signs.containsValue(0)
                && all.stream().allMatch(entry -> entry.number().signum() >= 0);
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
