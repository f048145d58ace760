package io.wordladder.dictionary.file;

import io.wordladder.engine.model.Rarity;
import io.wordladder.engine.words.Words;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;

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

    /** The rarity of each spelling, commonest first. */
    Map<String, Integer> rarities(List<Entries.Entry> words, Bands bands) {
        // Negative numbers are logarithms. Adding two of those would make a word rarer.
        boolean addUp =
                this == COUNTS && words.stream().allMatch(word -> word.number().signum() >= 0);
        Map<String, BigDecimal> numbers = new LinkedHashMap<>();
        for (Entries.Entry word : words) {
            numbers.merge(
                    word.spelling(),
                    this == RANKS ? word.number().negate() : word.number(),
                    (a, b) -> addUp ? a.add(b).min(HIGHEST_COUNT) : a.max(b));
        }
        List<Map.Entry<String, BigDecimal>> ranked = new ArrayList<>(numbers.entrySet());
        if (this != LINE_ORDER) {
            ranked.sort(Map.Entry.<String, BigDecimal>comparingByValue(Comparator.reverseOrder())
                    .thenComparing(Map.Entry.comparingByKey(Words.ALPHABETICAL)));
        }
        Map<String, Integer> rarities = new LinkedHashMap<>();
        int rarity = Rarity.EVERYDAY;
        for (int rank = 0; rank < ranked.size(); rank++) {
            boolean tied = this == SCORES
                    && rank > 0
                    && ranked.get(rank)
                                    .getValue()
                                    .compareTo(ranked.get(rank - 1).getValue())
                            == 0;
            rarity = tied ? rarity : bands.rarityAt(rank + 1);
            rarities.put(ranked.get(rank).getKey(), rarity);
        }
        return rarities;
    }
}
