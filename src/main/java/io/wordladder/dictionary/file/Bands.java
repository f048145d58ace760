package io.wordladder.dictionary.file;

import io.wordladder.engine.model.Rarity;
import io.wordladder.engine.words.Words;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** The last rank of each rarity from 1 to 4. */
public record Bands(List<Integer> lastRanks) {
    public static final Bands USUAL = new Bands(List.of(4_000, 11_000, 40_000, 65_000));

    /** Returns null unless the text is four rising ranks. */
    public static @Nullable Bands parse(String text) {
        List<String> ranks = List.of(Words.trim(text).split("[,;\\h]+"));
        if (ranks.size() != USUAL.lastRanks.size() || !ranks.stream().allMatch(rank -> rank.matches("[1-9]\\d{0,8}"))) {
            return null;
        }
        List<Integer> numbers = ranks.stream().map(Integer::valueOf).toList();
        return numbers.equals(numbers.stream().sorted().distinct().toList()) ? new Bands(numbers) : null;
    }

    /** Bands that give a short list all rarities, and leave most of it fit for puzzles. */
    static Bands suiting(int words) {
        return new Bands(IntStream.range(0, 4)
                .mapToObj(band ->
                        Math.max(band + 1, words * List.of(20, 45, 80, 95).get(band) / 100))
                .toList());
    }

    /** The commonest word has rank 1. */
    int rarityAt(int rank) {
        return Rarity.EVERYDAY
                + (int) lastRanks.stream().filter(last -> rank > last).count();
    }

    /** As the setting gives them. */
    @Override
    public String toString() {
        return lastRanks.stream().map(String::valueOf).collect(Collectors.joining(","));
    }
}
