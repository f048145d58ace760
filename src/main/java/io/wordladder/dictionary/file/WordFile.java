package io.wordladder.dictionary.file;

import io.wordladder.engine.model.Rarity;
import io.wordladder.engine.words.Words;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Predicate;
import java.util.function.ToIntFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * The words of one file, and their rarities.
 *
 * @param rarities for each word; no two of them have the same letters
 * @param puzzleEnds the words that are marked as ends for puzzles, or null if the file has no such column
 * @param remarks how the file was read, for the start-up line
 * @param advice what looks wrong with the result
 */
public record WordFile(
        Map<String, Integer> rarities, @Nullable Set<String> puzzleEnds, String remarks, List<Advice> advice) {
    /** A warning for the start-up line, and the setting of the list that would help. */
    public record Advice(String problem, String setting, String value) {}

    private static final int HIGHEST_SCORE = 100;

    /**
     * Reads a file. What could be read in two ways is refused, with a {@link WordFileException}.
     *
     * @param isKept tests each normalised entry, before any are ranked
     */
    public static WordFile read(TextFile file, ListSettings settings, Predicate<String> isKept) {
        Reading reading = FormatChooser.read(file, settings.language());
        if (reading == null) {
            throw new WordFileException(
                    file.name(), 1, "there are no words, one on each line", "Put some there, or remove the file.");
        }
        Ranking ranking = ranking(reading, settings.ranking());
        List<Reading.Word> kept = reading.words.stream()
                .filter(word -> isKept.test(word.spelling()))
                .toList();
        Bands bands = Objects.requireNonNullElse(settings.bands(), Bands.USUAL);
        Map<String, Integer> rarities =
                ranking == null ? givenRarities(kept, reading.givesRarities()) : ranking.rarities(kept, bands);
        if (settings.language().isSet()) {
            // The commonest spelling comes first, and stands for all with its letters.
            Set<String> seen = new HashSet<>();
            rarities.keySet().removeIf(word -> !seen.add(settings.language().key(word)));
        }
        Set<String> puzzleEnds = kept.stream()
                .filter(word -> word.entry().puzzleEnd())
                .map(Reading.Word::spelling)
                .collect(Collectors.toSet());

        String remarks = remarks(reading, ranking);
        if (settings.bands() != null) {
            Map<String, Integer> usual = ranking == null ? rarities : ranking.rarities(kept, Bands.USUAL);
            long changed = rarities.keySet().stream()
                    .filter(word -> !Objects.equals(rarities.get(word), usual.get(word)))
                    .count();
            remarks += "; bands changed " + changed + " rarities"
                    + (ranking == null ? ", since the list has no counts to rank by" : "");
        }
        List<Advice> advice = new ArrayList<>();
        if (settings.ranking() == null && ranking == Ranking.COUNTS && looksLikeScores(reading)) {
            advice.add(new Advice(
                    "its numbers look like a crossword list's scores, but were taken for counts",
                    "ranking",
                    "scores, or to counts if that is right"));
        }
        if (ranking != null && Set.copyOf(rarities.values()).equals(Set.of(Rarity.EVERYDAY))) {
            advice.add(new Advice(
                    "it is ranked, but every word has rarity 1",
                    "bands",
                    Bands.suiting(rarities.size()) + " or the like"));
        }
        if (reading.format == Format.HUNSPELL) {
            advice.add(new Advice(
                    "it holds stems and names, and few inflected words",
                    "spelling",
                    "a .dic like this, and load a frequency list under that name"));
        }
        return new WordFile(rarities, reading.marksEnds() ? puzzleEnds : null, remarks, advice);
    }

    /** Returns null if the file gives the rarities itself, or nothing to rank by. */
    private static @Nullable Ranking ranking(Reading reading, @Nullable Ranking set) {
        if (set == Ranking.LINE_ORDER) {
            return set;
        }
        if (!reading.hasNumbers() || reading.givesRarities()) {
            return null;
        }
        if (set != null) {
            return set;
        }
        List<BigDecimal> numbers =
                reading.words.stream().map(Reading.Word::number).toList();
        boolean whole = reading.numbers == Numbers.WHOLE;
        refuseIfCountsCouldBeRarities(reading);
        if (whole && reading.has(Layout.Trait.VERSION_1) && reading.faults.isEmpty()) {
            return Ranking.COUNTS;
        }
        if (Collections.min(numbers).compareTo(Collections.max(numbers)) == 0) {
            return null;
        }
        // Numbers that count up from 1 are ranks. Taken for counts, they would make the last word the commonest.
        boolean rising =
                IntStream.range(1, numbers.size()).allMatch(i -> numbers.get(i).compareTo(numbers.get(i - 1)) > 0);
        boolean ranks = whole
                && rising
                && numbers.get(0).signum() >= 0
                && numbers.get(numbers.size() - 1).longValue()
                        <= reading.layout.rows().size();
        return ranks ? Ranking.LINE_ORDER : Ranking.COUNTS;
    }

    static void refuseIfCountsCouldBeRarities(Reading reading) {
        if (reading.numbers == Numbers.WHOLE && reading.has(Layout.Trait.UNNAMED_NUMBERS) && couldBeRarities(reading)) {
            throw reading.words
                    .get(0)
                    .entry()
                    .line()
                    .fault(
                            "the second column holds only 1 to 5, which could be counts or rarities",
                            "Add a first line that says which: word,count or word,rarity.")
                    .refusal();
        }
    }

    /** A word whose counts add up to 0 shows that they are counts. */
    private static boolean couldBeRarities(Reading reading) {
        return reading.words.stream().allMatch(word -> word.number().longValue() <= Rarity.OBSCURE)
                && !reading.words.stream()
                        .collect(Collectors.toMap(
                                Reading.Word::spelling, word -> word.number().signum(), Math::max))
                        .containsValue(0);
    }

    /** The rarity of each spelling, commonest first. A repeated word takes its lowest. */
    private static Map<String, Integer> givenRarities(List<Reading.Word> words, boolean given) {
        ToIntFunction<Reading.Word> rarity = word -> given ? word.number().intValue() : Rarity.EVERYDAY;
        Map<String, Integer> rarities = new LinkedHashMap<>();
        words.stream()
                .sorted(Comparator.comparingInt(rarity).thenComparing(Reading.Word::spelling, Words.ALPHABETICAL))
                .forEach(word -> rarities.putIfAbsent(word.spelling(), rarity.applyAsInt(word)));
        return rarities;
    }

    /** Scores go up to 100, repeat, and are mostly round. */
    private static boolean looksLikeScores(Reading reading) {
        long[] numbers = reading.words.stream()
                .mapToLong(word -> word.number().longValue())
                .toArray();
        return reading.numbers == Numbers.WHOLE
                && Arrays.stream(numbers).allMatch(number -> number <= HIGHEST_SCORE)
                && 2
                                * Arrays.stream(numbers)
                                        .filter(number -> number > 0 && number % 5 == 0)
                                        .count()
                        >= numbers.length
                && Arrays.stream(numbers).distinct().count() < numbers.length;
    }

    private static String remarks(Reading reading, @Nullable Ranking ranking) {
        long capitalised = reading.words.stream()
                .filter(word -> Header.hasCapitals(word.entry().word()))
                .count();
        long punctuated = reading.words.stream()
                .filter(word -> hasPunctuation(word.spelling()))
                .count();
        return "read as " + reading.describeFormat() + (ranking == null ? "" : ", ranked by " + ranking.label()) + "; "
                + capitalised + " entries were capitalised, " + punctuated + " held punctuation; "
                + reading.describeFaults();
    }

    private static boolean hasPunctuation(String word) {
        return word.codePoints().anyMatch(c -> !Character.isLetterOrDigit(c) && !Words.isMark(c));
    }
}
