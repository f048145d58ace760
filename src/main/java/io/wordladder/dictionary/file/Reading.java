package io.wordladder.dictionary.file;

import io.wordladder.dictionary.file.Item.Entry;
import io.wordladder.dictionary.file.Item.Fault;
import io.wordladder.engine.model.Rarity;
import io.wordladder.engine.words.Language;
import io.wordladder.text.Quote;
import io.wordladder.text.WordFlaw;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** What reading a file in one format gives: its entries, normalised and with their numbers parsed, and its faults. */
final class Reading {
    /**
     * A sound entry.
     *
     * @param number 1 if the file gives none
     */
    record Word(Entry entry, String spelling, BigDecimal number) {}

    /** Reading goes on to at least this many faults, so that the format which fits best can explain a refusal. */
    private static final int FAULTS_TO_JUDGE_BY = 20;

    private static final int FAULTS_NAMED = 3;
    private static final Set<String> TOTALS = Set.of("total", "totals", "grand total", "sum");

    final Format format;
    final Layout<?> layout;
    final List<Word> words = new ArrayList<>();
    final List<Fault> faults = new ArrayList<>();
    final Numbers numbers;
    private BigDecimal sum = BigDecimal.ZERO;

    <T> Reading(Format format, Layout<T> layout, Language language, int maxWordLength) {
        this.format = format;
        this.layout = layout;
        List<Entry> entries = new ArrayList<>();
        readAll(layout.rows(), row -> {
            Item item = layout.reader().apply(row);
            if (item instanceof Entry entry) {
                entries.add(entry);
            }
            return item;
        });
        numbers = Numbers.ofColumn(
                entries.stream().map(Entry::number).filter(Objects::nonNull).toList());
        readAll(entries, entry -> add(entry, language, maxWordLength));
        faults.sort(Comparator.comparingInt(fault -> fault.line().number()));
    }

    /** Whether there are words, and under 1% of the lines are faulty. */
    boolean isUsable() {
        return !words.isEmpty() && 100L * faults.size() < layout.rows().size();
    }

    boolean has(Layout.Trait trait) {
        return layout.traits().contains(trait);
    }

    boolean hasNumbers() {
        return words.get(0).entry().number() != null;
    }

    boolean givesRarities() {
        return layout.header() != null && layout.header().givesRarities();
    }

    boolean marksEnds() {
        return layout.header() != null && layout.header().marksEnds();
    }

    /** For the start-up line. */
    String describeFormat() {
        Header header = layout.header();
        // A header overrules whether the plain format has numbers.
        boolean plain = format == Format.WORDS || format == Format.WORDS_AND_NUMBERS;
        String label = !plain ? format.label : hasNumbers() ? Format.WORDS_AND_NUMBERS.label : Format.WORDS.label;
        return label
                + (header == null
                        ? ""
                        : " under the header in line " + header.line().number())
                + (numbers == Numbers.WHOLE ? "" : ", with decimals");
    }

    String describeFaults() {
        String named = faults.stream()
                .limit(FAULTS_NAMED)
                .map(fault -> "line " + fault.line().number() + ": " + fault.problem())
                .collect(Collectors.joining("; ", " (", ")"));
        return faults.size() + " faulty lines were skipped" + (faults.isEmpty() ? "" : named);
    }

    /** Notes the faults, and stops once there are too many for the reading to be usable. */
    private <T> void readAll(List<T> rows, Function<T, @Nullable Item> reader) {
        int most = faults.size() + Math.max(FAULTS_TO_JUDGE_BY, layout.rows().size() / 100 + 1);
        for (int i = 0; i < rows.size() && faults.size() < most; i++) {
            if (reader.apply(rows.get(i)) instanceof Fault fault) {
                faults.add(fault);
            }
        }
    }

    /** Adds an entry to the words, or returns its fault. */
    private @Nullable Fault add(Entry entry, Language language, int maxWordLength) {
        Line line = entry.line();
        String spelling = language.normalize(entry.word(), maxWordLength);
        if (spelling.indexOf(TextFile.LOST_LETTER) >= 0) {
            return line.fault(
                    Quote.of(spelling) + " has lost a letter: U+FFFD or a broken byte stands in its place",
                    "Retype or remove this entry.");
        }
        String flaw = WordFlaw.of(spelling, language, maxWordLength);
        if (flaw != null || language.length(spelling) == 0) {
            return line.fault(
                    Quote.of(spelling) + " " + Objects.requireNonNullElse(flaw, "has no letters"),
                    "Correct or remove this entry.");
        }
        String text = Objects.requireNonNullElse(entry.number(), "1");
        BigDecimal number = (givesRarities() ? Numbers.WHOLE : numbers).parse(text);
        if (givesRarities()
                && (number == null || number.longValue() < Rarity.EVERYDAY || number.longValue() > Rarity.OBSCURE)) {
            return line.fault(Quote.of(text) + " is not a rarity", "Use 1 (everyday) to 5 (obscure).");
        }
        if (number == null) {
            return line.fault(
                    Quote.of(text) + " is not written like the other numbers", "Use one decimal mark, or none.");
        }
        boolean counted = entry.number() != null && !givesRarities();
        if (counted && TOTALS.contains(spelling) && number.compareTo(sum) == 0 && hasTwoWords()) {
            return line.fault(
                    "this looks like the total of the rows above, not a word", "Remove the row, or start it with #.");
        }
        sum = sum.add(number);
        words.add(new Word(entry, spelling, number));
        return null;
    }

    private boolean hasTwoWords() {
        return words.stream()
                .anyMatch(word -> !word.spelling().equals(words.get(0).spelling()));
    }
}
