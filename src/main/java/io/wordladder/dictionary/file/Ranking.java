package io.wordladder.dictionary.file;

import io.wordladder.engine.words.Words;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.TreeMap;

/** How a file's entries get their rarities. */
public enum Ranking {
    /** A higher number is commoner, and the numbers of a repeated word add up. Ties are in alphabetical order. */
    COUNTS,
    /** An earlier line is commoner. */
    LINE_ORDER,
    /** A higher number is commoner, and equal numbers get one rarity. */
    SCORES,
    /** A lower number is commoner. */
    RANKS;

    private static final BigDecimal HIGHEST_COUNT = BigDecimal.valueOf(Long.MAX_VALUE);

    /** As a setting gives it. */
    public String label() {
        return name().toLowerCase(Locale.ROOT).replace('_', '-');
    }

    /** This is less than any number that a file can give. */
    private static final BigDecimal LAST = new BigDecimal("-1e1100");

    /** The rarity of each spelling, commonest first. A word with no number comes last. */
    Map<String, Integer> rarities(List<Entries.Entry> words, Bands bands) {
        // Negative numbers are logarithms. Adding two of those would make a word rarer.
        boolean addUp = this == COUNTS
                && words.stream()
                        .allMatch(word -> word.number() == null || word.number().signum() >= 0);
        Map<String, BigDecimal> numbers = new LinkedHashMap<>();
        for (Entries.Entry word : words) {
            if (word.number() != null) {
                BigDecimal number = this == RANKS ? word.number().negate() : word.number();
                numbers.merge(
                        word.spelling(), number, (a, b) -> addUp ? a.add(b).min(HIGHEST_COUNT) : a.max(b));
            }
        }
        words.forEach(word -> numbers.putIfAbsent(word.spelling(), LAST));
        List<Map.Entry<String, BigDecimal>> ranked = new ArrayList<>(numbers.entrySet());
        if (this != LINE_ORDER) {
            ranked.sort(Map.Entry.<String, BigDecimal>comparingByValue(Comparator.reverseOrder())
                    .thenComparing(Map.Entry.comparingByKey(Words.ALPHABETICAL)));
        }
        Map<String, Integer> rarities = new LinkedHashMap<>();
        Map<BigDecimal, Integer> rarityOfScore = new TreeMap<>();
        for (Map.Entry<String, BigDecimal> word : ranked) {
            int byRank = bands.rarityAt(rarities.size() + 1);
            rarities.put(
                    word.getKey(), this == SCORES ? rarityOfScore.merge(word.getValue(), byRank, Math::min) : byRank);
        }
        return rarities;
    }
}
