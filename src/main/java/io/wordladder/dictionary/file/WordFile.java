package io.wordladder.dictionary.file;

import io.wordladder.guard.Quote;
import io.wordladder.words.Rarity;
import io.wordladder.words.Words;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** The words of one file and their rarities. Whatever could be read in two ways is refused. */
public final class WordFile {
    /** By usage count, the ranks at which each rarity ends. */
    private static final int[] LAST_RANKS = {4_000, 11_000, 40_000, 65_000};

    private static final Pattern WITH_THOUSANDS =
            Pattern.compile("[1-9]\\d{0,2}([,.'\\u2019\\h])\\d{3}(\\1\\d{3}){0,4}");
    private static final Pattern WITH_ZERO_DECIMALS = Pattern.compile("\\d{1,18}[.,]00?");
    private static final Pattern ENDS_IN_NUMBER = Pattern.compile(".*\\h\\d+");

    private static final Set<String> TOTALS = Set.of("total", "totals", "grand total", "sum");

    private final String file;
    private final int maxWordLength;

    /** Each word's count or rarity, or 1 if the file gives neither. It keeps the order, since most files come sorted. */
    private final Map<String, Long> numbers = new LinkedHashMap<>();

    private final Set<String> puzzleEnds = new HashSet<>();
    private final @Nullable Header header;
    private @Nullable Row firstEntry;
    private long highestNumber;
    private long sumOfNumbers;
    private int capitalised;
    private int punctuated;

    public WordFile(String file, byte[] bytes, int maxWordLength) {
        this.file = file;
        this.maxWordLength = maxWordLength;
        Iterator<Row> rows = rows(file, TextFile.decode(file, bytes));
        List<Row> top = new ArrayList<>();
        while (top.size() < Header.NEAR_THE_TOP && rows.hasNext()) {
            top.add(rows.next());
        }
        header = Header.find(file, top);
        top.subList(header == null ? 0 : header.titleRows() + 1, top.size()).forEach(this::add);
        rows.forEachRemaining(this::add);
        if (firstEntry == null) {
            throw WordFileException.at(file, 1, "there are no words", "Put one word on each line, or remove the file.");
        }
        if (firstEntry.cells().size() > 1 && !givesRarity()) {
            rankByCount(firstEntry);
        }
    }

    private static Iterator<Row> rows(String file, String text) {
        int[] line = {0};
        return text.lines()
                .map(raw -> Row.of(file, ++line[0], raw))
                // Excel's "sep=;" only names the separator.
                .filter(row -> !row.cells().isEmpty()
                        && !(row.line() == 1 && row.cells().equals(List.of("sep="))))
                .iterator();
    }

    /** The distinct words, in alphabetical order. */
    public List<String> words() {
        List<String> words = new ArrayList<>(numbers.keySet());
        words.sort(Words.ALPHABETICAL);
        return words;
    }

    public int rarity(String word) {
        return Math.toIntExact(numbers.getOrDefault(word, 0L));
    }

    /** The words that are marked as ends for puzzles, or null if the file has no such column. */
    public @Nullable Set<String> puzzleEnds() {
        return header != null && header.columns().contains("puzzle_end") ? puzzleEnds : null;
    }

    /** What an operator should know about how the file was read. */
    public String remarks() {
        String remarks = capitalised + " entries were capitalised, " + punctuated + " held punctuation";
        return header == null
                ? remarks
                : remarks + "; line " + header.line() + " is a header, under " + header.titleRows() + " title rows";
    }

    private boolean givesRarity() {
        return header != null && header.givesRarity();
    }

    private void add(Row row) {
        if (firstEntry == null) {
            firstEntry = row;
        }
        long number = row.cells().size() > 1 ? number(row) : Rarity.EVERYDAY;
        checkCells(row, firstEntry);
        String word = Words.normalize(row.cell(0), maxWordLength);
        String flaw = Words.flaw(word, maxWordLength);
        if (flaw != null) {
            throw mistake(row, Quote.of(word) + " " + flaw, "Correct or remove this entry.");
        }
        capitalised += Header.hasCapitals(row.cell(0)) ? 1 : 0;
        punctuated += hasPunctuation(word) ? 1 : 0;
        if (numbers.size() > 1 && number == sumOfNumbers && TOTALS.contains(word)) {
            String problem = "this looks like the total of the rows above, not a word";
            throw mistake(row, problem, "Remove the row, or start it with #.");
        }
        int marks = header == null ? -1 : header.columns().indexOf("puzzle_end");
        if (marks > 0 && Set.of("yes", "true", "x", "1").contains(Words.normalize(row.cell(marks)))) {
            puzzleEnds.add(word);
        }
        highestNumber = Math.max(highestNumber, number);
        sumOfNumbers += number;
        boolean counted = row.cells().size() > 1 && !givesRarity();
        numbers.merge(word, number, counted ? WordFile::addCounts : Math::min);
    }

    private void checkCells(Row row, Row first) {
        int columns = header == null ? 2 : header.columns().size();
        if (row.cells().size() > columns) {
            throw mistake(
                    row,
                    "there are " + row.cells().size() + " cells, and only " + columns + " can be told apart",
                    "Keep a word and at most one number on each line, or name every column in a header such as"
                            + " word,count.");
        }
        boolean numbered = header == null ? first.cells().size() > 1 : columns > 1;
        if (numbered != row.cells().size() > 1) {
            String problem = Quote.of(row.cell(0)) + (numbered ? " has no number" : " has a number") + ", unlike line "
                    + (header == null ? first.line() : header.line());
            throw mistake(row, problem, "Give every word a number, or none. Start a title or a note with #.");
        }
        if (numbered
                && header == null
                && row.cell(0).length() <= maxWordLength
                && ENDS_IN_NUMBER.matcher(row.cell(0)).matches()) {
            String problem = "the number in " + Quote.of(row.cell(0)) + " could belong to the word or to its count";
            throw mistake(row, problem, "Write counts in digits alone, or add the header word,count.");
        }
    }

    private long number(Row row) {
        String text = row.cell(1);
        long number = wholeNumber(text);
        if (givesRarity() && (number < Rarity.EVERYDAY || number > Rarity.OBSCURE)) {
            throw mistake(row, Quote.of(text) + " is not a rarity", "Use 1 (everyday) to 5 (obscure).");
        }
        if (number < 0) {
            throw mistake(
                    row,
                    Quote.of(text) + " follows the word, but is not a whole number",
                    "Start each line with one word, with or without its count. Put a phrase in double quotes, and"
                            + " start a title or a note with #.");
        }
        return number;
    }

    /** Returns -1 for anything else. A count is whole, so 1,234 and 1.234 can only have thousands. */
    private static long wholeNumber(String text) {
        if (!text.isEmpty() && text.length() <= 18 && text.chars().allMatch(c -> c >= '0' && c <= '9')) {
            return Long.parseLong(text);
        }
        if (WITH_THOUSANDS.matcher(text).matches()) {
            return Long.parseLong(text.replaceAll("\\D", ""));
        }
        return WITH_ZERO_DECIMALS.matcher(text).matches() ? Long.parseLong(text.replaceAll("\\D.*", "")) : -1;
    }

    private static long addCounts(long a, long b) {
        return a + b < 0 ? Long.MAX_VALUE : a + b;
    }

    private void rankByCount(Row first) {
        if (header == null && highestNumber <= Rarity.OBSCURE && !numbers.containsValue(0L)) {
            String problem = "the second column holds only 1 to 5, which could be counts or rarities";
            throw mistake(first, problem, "Add a first line that says which: word,count or word,rarity.");
        }
        List<Map.Entry<String, Long>> ranked = new ArrayList<>(numbers.entrySet());
        ranked.sort(Map.Entry.<String, Long>comparingByValue(Comparator.reverseOrder())
                .thenComparing(Map.Entry.comparingByKey(Words.ALPHABETICAL)));
        int band = 0;
        for (int rank = 0; rank < ranked.size(); rank++) {
            if (band < LAST_RANKS.length && rank == LAST_RANKS[band]) {
                band++;
            }
            ranked.get(rank).setValue(band + 1L);
        }
    }

    private static boolean hasPunctuation(String word) {
        return word.codePoints().anyMatch(c -> !Character.isLetterOrDigit(c) && !Words.isMark(c));
    }

    private WordFileException mistake(Row row, String problem, String remedy) {
        return WordFileException.at(file, row.line(), problem, remedy);
    }
}
