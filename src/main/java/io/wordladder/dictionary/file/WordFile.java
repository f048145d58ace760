package io.wordladder.dictionary.file;

import io.wordladder.engine.model.Rarity;
import io.wordladder.engine.words.Unicode;
import io.wordladder.engine.words.Words;
import io.wordladder.text.Plural;
import io.wordladder.text.Quote;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.IntPredicate;
import java.util.function.Predicate;
import java.util.function.ToIntFunction;
import org.jspecify.annotations.Nullable;

/**
 * The words of one file, and their rarities.
 *
 * @param rarities for each word; no two of them have the same letters
 * @param puzzleEnds the keys of the words that are marked as ends for puzzles, or null if the file has no such column
 * @param clues by the key of each word that has one
 * @param remarks how the file was read, for the start-up line
 * @param warnings what looks wrong with the result
 */
public record WordFile(
        Map<String, Integer> rarities,
        @Nullable Set<String> puzzleEnds,
        Map<String, String> clues,
        List<String> remarks,
        List<String> warnings) {

    private static final int HIGHEST_SCORE = 100;

    /**
     * Reads a file. What could be read in two ways is refused, with a {@link WordFileException}.
     *
     * @param columnIsForOthers whether word-column is there for another file. This one then takes it only if it is in
     *     doubt too.
     * @param isKept tests each normalised entry, before any are ranked
     */
    public static WordFile read(
            TextFile file, ListSettings given, boolean columnIsForOthers, Predicate<String> isKept) {
        Entries entries = columnIsForOthers ? Entries.withColumnIfInDoubt(file, given) : new Entries(file, given);
        ListSettings settings = entries.settings;
        Row header = entries.table.header();
        if (entries.all.isEmpty() && header != null && entries.table.kind() != Table.Kind.JSON) {
            String advice = "to all if that line is the list. If not, put the words under it";
            throw settings.inDoubt(file, header, "there are no words under the header", advice);
        }
        if (entries.all.isEmpty()) {
            throw new WordFileException(
                    file.name(), 1, "there are no words", "Put one on each line, or remove the file.");
        }
        Ranking ranking = ranking(entries, settings);
        List<Entries.Entry> kept = entries.all.stream()
                .filter(entry -> isKept.test(entry.spelling()))
                .toList();
        Map<String, Integer> rarities = ranking == null
                ? givenRarities(kept, entries.givesRarities())
                : ranking.rarities(kept, Objects.requireNonNullElse(settings.bands(), Bands.USUAL));
        // The commonest spelling comes first, and stands for all with its letters.
        Set<String> seen = new HashSet<>();
        rarities.keySet().removeIf(word -> !seen.add(settings.language().key(word)));
        Set<String> puzzleEnds = new HashSet<>();
        Map<String, String> clues = new HashMap<>();
        for (Entries.Entry entry : kept) {
            if (entry.puzzleEnd()) {
                puzzleEnds.add(settings.language().key(entry.spelling()));
            }
            if (!entry.clue().isEmpty()) {
                clues.putIfAbsent(settings.language().key(entry.spelling()), entry.clue());
            }
        }
        List<String> remarks = new ArrayList<>(List.of(remarks(entries, ranking)));
        if (settings.bands() != null) {
            Map<String, Integer> usual = ranking == null ? rarities : ranking.rarities(kept, Bands.USUAL);
            long changed = rarities.keySet().stream()
                    .filter(word -> !Objects.equals(rarities.get(word), usual.get(word)))
                    .count();
            remarks.add("bands changed " + Plural.of(changed, "rarity", "rarities")
                    + (ranking == null ? ", since the list has no counts to rank by" : ""));
        }
        Set<String> marked = entries.columns.puzzleEnd() >= 0 ? puzzleEnds : null;
        return new WordFile(rarities, marked, clues, remarks, warnings(entries, ranking, rarities));
    }

    /** Returns null if the file gives the rarities itself, or nothing to rank by. */
    private static @Nullable Ranking ranking(Entries entries, ListSettings settings) {
        if (settings.ranking() == Ranking.LINE_ORDER) {
            return Ranking.LINE_ORDER;
        }
        if (entries.columns.number() < 0 || entries.givesRarities()) {
            return entries.table.kind() == Table.Kind.NUMBERED_TEXT ? Ranking.LINE_ORDER : null;
        }
        if (settings.ranking() != null) {
            return settings.ranking();
        }
        if (entries.couldBeCountsOrRarities()) {
            return null;
        }
        List<BigDecimal> numbers = entries.numbers();
        if (numbers.isEmpty() || Collections.min(numbers).compareTo(Collections.max(numbers)) == 0) {
            return null;
        }
        return switch (entries.columns.meaning()) {
            case RANK -> Ranking.RANKS;
            case UNNAMED -> countsUp(numbers) ? Ranking.LINE_ORDER : Ranking.COUNTS;
            default -> Ranking.COUNTS;
        };
    }

    /**
     * Numbers that count up from 1 are ranks. Taken for counts, they would make the last word the commonest. There may
     * be gaps, and one number in a hundred may be mistyped.
     */
    private static boolean countsUp(List<BigDecimal> numbers) {
        int slips = 0;
        for (int i = 0; i < numbers.size(); i++) {
            BigDecimal number = numbers.get(i);
            boolean isWhole =
                    number.signum() >= 0 && number.stripTrailingZeros().scale() <= 0;
            boolean rises = i == 0 || number.compareTo(numbers.get(i - 1)) > 0;
            slips += isWhole && rises && number.doubleValue() <= 2.0 * numbers.size() ? 0 : 1;
        }
        // A number that is too high also makes the next one look too low.
        return slips <= 2L * (numbers.size() / 100);
    }

    /** The rarity of each spelling, commonest first. A repeated word takes its lowest. */
    private static Map<String, Integer> givenRarities(List<Entries.Entry> entries, boolean given) {
        BigDecimal rarest = BigDecimal.valueOf(Rarity.OBSCURE);
        ToIntFunction<Entries.Entry> rarity = entry ->
                given ? Objects.requireNonNullElse(entry.number(), rarest).intValue() : Rarity.EVERYDAY;
        Map<String, Integer> rarities = new LinkedHashMap<>();
        entries.stream()
                .sorted(Comparator.comparingInt(rarity).thenComparing(Entries.Entry::spelling, Words.ALPHABETICAL))
                .forEach(entry -> rarities.putIfAbsent(entry.spelling(), rarity.applyAsInt(entry)));
        return rarities;
    }

    private static List<String> warnings(Entries entries, @Nullable Ranking ranking, Map<String, Integer> rarities) {
        ListSettings settings = entries.settings;
        List<String> warnings = new ArrayList<>();
        String doubt = entries.doubt();
        if (doubt != null) {
            warnings.add(doubt + "; correct them, or check the column");
        }
        Row first = entries.table.firstRow();
        if (entries.columns.isGuess()
                && entries.columns.width() > 1
                && first.width() == 1
                && first.cell(0).contains(" ")) {
            warnings.add(Quote.of(first.cell(0)) + " may be a title; if it is, start its line with #");
        }
        if (settings.ranking() == null && ranking == Ranking.COUNTS && looksLikeScores(entries)) {
            String problem = "its numbers look like a crossword list's scores, but were taken for counts";
            warnings.add(settings.warning(problem, "ranking", "scores, or to counts if that is right"));
        }
        if (ranking != null && Set.copyOf(rarities.values()).equals(Set.of(Rarity.EVERYDAY))) {
            String bands = Bands.suiting(rarities.size()) + " or the like";
            warnings.add(settings.warning("it is ranked, but every word has rarity 1", "bands", bands));
        }
        if (entries.table.kind() == Table.Kind.HUNSPELL) {
            String checker = "a .dic like this, and load a frequency list under that name";
            warnings.add(settings.warning("it holds stems and names, and few inflected words", "spelling", checker));
        }
        return warnings;
    }

    /** Scores go up to 100, repeat, and are mostly round. */
    private static boolean looksLikeScores(Entries entries) {
        List<Long> numbers =
                entries.numbers().stream().map(BigDecimal::longValue).toList();
        return entries.hasWholeNumbersUpTo(HIGHEST_SCORE)
                && Share.of(numbers, number -> number > 0 && number % 5 == 0) >= 0.5
                && Set.copyOf(numbers).size() < numbers.size();
    }

    private static String remarks(Entries entries, @Nullable Ranking ranking) {
        Predicate<Entries.Entry> isCapitalised = entry -> Entries.hasCapitals(entry.written());
        long capitalised = entries.all.stream().filter(isCapitalised).count();
        IntPredicate isPunctuation = c -> !Character.isLetterOrDigit(c) && !Unicode.isMark(c);
        long punctuated = entries.all.stream()
                .filter(entry -> entry.spelling().codePoints().anyMatch(isPunctuation))
                .count();
        return "read as " + entries.describe() + (ranking == null ? "" : ", ranked by " + ranking.label()) + "; "
                + Plural.of(capitalised, "entry was", "entries were") + " capitalised, " + punctuated
                + " held punctuation; "
                + entries.describeFaults();
    }
}
