package io.wordladder.dictionary.file;

import io.wordladder.words.Rarity;
import io.wordladder.words.Words;
import java.math.BigDecimal;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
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
 * @param looksLikeScores whether numbers that were taken for counts look like a crossword list's scores
 */
public record WordFile(
        Map<String, Integer> rarities, @Nullable Set<String> puzzleEnds, String remarks, boolean looksLikeScores) {
    private static final int FAULTS_NAMED = 3;
    private static final int HIGHEST_SCORE = 100;

    /**
     * Reads the unpacked bytes of a file. What could be read in two ways is refused, with a {@link WordFileException}.
     */
    public static WordFile read(String file, byte[] bytes, ListSettings settings, int maxWordLength) {
        Reading reading = ShapeChooser.read(TextFile.decode(file, bytes), settings.language(), maxWordLength);
        Ranking ranking = ranking(reading, settings.ranking());
        Map<String, Integer> rarities = ranking == null ? givenRarities(reading) : ranking.rarities(reading.words);
        if (settings.language().isSet()) {
            // The commonest spelling comes first, and stands for all with its letters.
            Set<String> seen = new HashSet<>();
            rarities.keySet().removeIf(word -> !seen.add(settings.language().key(word)));
        }
        Set<String> puzzleEnds = reading.words.stream()
                .filter(word -> word.entry().puzzleEnd())
                .map(Reading.Word::spelling)
                .collect(Collectors.toSet());
        return new WordFile(
                rarities,
                reading.has(Shape.Trait.PUZZLE_ENDS) ? puzzleEnds : null,
                remarks(reading, ranking),
                settings.ranking() == null && ranking == Ranking.COUNTS && looksLikeScores(reading));
    }

    /** Returns null if the file gives the rarities itself, or nothing to rank by. */
    private static @Nullable Ranking ranking(Reading reading, @Nullable Ranking set) {
        if (set == Ranking.LINE_ORDER) {
            return set;
        }
        if (!reading.hasNumbers() || reading.has(Shape.Trait.RARITIES)) {
            return null;
        }
        if (set != null) {
            return set;
        }
        List<BigDecimal> numbers =
                reading.words.stream().map(Reading.Word::number).toList();
        boolean whole = reading.numbers == Numbers.WHOLE;
        if (whole && reading.has(Shape.Trait.UNNAMED_NUMBERS) && couldBeRarities(reading)) {
            throw reading.words
                    .get(0)
                    .entry()
                    .line()
                    .fault(
                            "the second column holds only 1 to 5, which could be counts or rarities",
                            "Add a first line that says which: word,count or word,rarity.");
        }
        if (whole && reading.has(Shape.Trait.VERSION_1) && reading.faults.isEmpty()) {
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
                && numbers.get(numbers.size() - 1).longValue()
                        <= reading.shape.items().size();
        return ranks ? Ranking.LINE_ORDER : Ranking.COUNTS;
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
    private static Map<String, Integer> givenRarities(Reading reading) {
        boolean given = reading.has(Shape.Trait.RARITIES);
        ToIntFunction<Reading.Word> rarity = word -> given ? word.number().intValue() : Rarity.EVERYDAY;
        Map<String, Integer> rarities = new LinkedHashMap<>();
        reading.words.stream()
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
        String named = reading.faults.stream()
                .limit(FAULTS_NAMED)
                .map(fault -> "line " + fault.line() + ": " + fault.problem())
                .collect(Collectors.joining("; ", " (", ")"));
        return "read as " + reading.shape.name()
                + (reading.numbers == Numbers.WHOLE ? "" : ", with decimals")
                + (ranking == null ? "" : ", ranked by " + ranking.label())
                + "; " + capitalised + " entries were capitalised, " + punctuated + " held punctuation; "
                + reading.faults.size() + " faulty lines were skipped" + (reading.faults.isEmpty() ? "" : named);
    }

    private static boolean hasPunctuation(String word) {
        return word.codePoints().anyMatch(c -> !Character.isLetterOrDigit(c) && !Words.isMark(c));
    }
}
