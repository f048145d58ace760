package io.wordladder.dictionary.file;

import io.wordladder.guard.Quote;
import io.wordladder.words.Language;
import io.wordladder.words.Rarity;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;

/** What reading a file in one shape gives: its entries, normalised and with their numbers parsed, and its faults. */
final class Reading {
    /**
     * A sound entry.
     *
     * @param number 1 if the file gives none
     */
    record Word(Entry entry, String spelling, BigDecimal number) {}

    /** Reading goes on to at least this many faults, so that the shape which fits best can explain a refusal. */
    private static final int FAULTS_TO_JUDGE_BY = 20;

    private static final Set<String> TOTALS = Set.of("total", "totals", "grand total", "sum");

    final Shape<?> shape;
    final List<Word> words = new ArrayList<>();
    final List<WordFileException> faults = new ArrayList<>();
    final Numbers numbers;

    private BigDecimal sum = BigDecimal.ZERO;

    <T> Reading(Shape<T> shape, Language language, int maxWordLength) {
        this.shape = shape;
        List<Entry> entries = new ArrayList<>();
        forEach(
                shape.items(),
                item -> Optional.ofNullable(shape.reader().apply(item)).ifPresent(entries::add));
        numbers = Numbers.ofColumn(
                entries.stream().map(Entry::number).filter(Objects::nonNull).toList());
        forEach(entries, entry -> add(entry, spelling(entry, language, maxWordLength), number(entry)));
        faults.sort(Comparator.comparingInt(WordFileException::line));
    }

    /** Whether there are words, and under 1% of the lines are faulty. */
    boolean isUsable() {
        return !words.isEmpty() && 100L * faults.size() < shape.items().size();
    }

    boolean has(Shape.Trait trait) {
        return shape.traits().contains(trait);
    }

    boolean hasNumbers() {
        return words.get(0).entry().number() != null;
    }

    private <T> void forEach(List<T> items, Consumer<T> action) {
        int most = faults.size() + Math.max(FAULTS_TO_JUDGE_BY, shape.items().size() / 100 + 1);
        for (int i = 0; i < items.size() && faults.size() < most; i++) {
            try {
                action.accept(items.get(i));
            } catch (WordFileException fault) {
                faults.add(fault);
            }
        }
    }

    private static String spelling(Entry entry, Language language, int maxWordLength) {
        String word = language.normalize(entry.word(), maxWordLength);
        if (word.indexOf(TextFile.LOST_LETTER) >= 0) {
            throw entry.line()
                    .fault(
                            Quote.of(word) + " has lost a letter: U+FFFD or a broken byte stands in its place",
                            "Retype or remove this entry.");
        }
        String flaw = language.flaw(word, maxWordLength);
        if (flaw != null || language.length(word) == 0) {
            String problem = Quote.of(word) + " " + Objects.requireNonNullElse(flaw, "has no letters");
            throw entry.line().fault(problem, "Correct or remove this entry.");
        }
        return word;
    }

    private BigDecimal number(Entry entry) {
        String text = entry.number();
        if (text == null) {
            return BigDecimal.ONE;
        }
        if (has(Shape.Trait.RARITIES)) {
            BigDecimal rarity = Numbers.WHOLE.parse(text);
            if (rarity == null || rarity.longValue() < Rarity.EVERYDAY || rarity.longValue() > Rarity.OBSCURE) {
                throw entry.line().fault(Quote.of(text) + " is not a rarity", "Use 1 (everyday) to 5 (obscure).");
            }
            return rarity;
        }
        BigDecimal number = numbers.parse(text);
        if (number == null) {
            throw entry.line()
                    .fault(Quote.of(text) + " is not written like the other numbers", "Use one decimal mark, or none.");
        }
        return number;
    }

    private void add(Entry entry, String spelling, BigDecimal number) {
        boolean counted = entry.number() != null && !has(Shape.Trait.RARITIES);
        if (counted && TOTALS.contains(spelling) && number.compareTo(sum) == 0 && hasTwoWords()) {
            throw entry.line()
                    .fault(
                            "this looks like the total of the rows above, not a word",
                            "Remove the row, or start it with #.");
        }
        sum = sum.add(number);
        words.add(new Word(entry, spelling, number));
    }

    private boolean hasTwoWords() {
        return words.stream()
                .anyMatch(word -> !word.spelling().equals(words.get(0).spelling()));
    }
}
