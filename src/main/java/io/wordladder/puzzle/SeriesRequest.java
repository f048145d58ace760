package io.wordladder.puzzle;

import com.fasterxml.jackson.annotation.JsonPropertyOrder;
import io.swagger.v3.oas.annotations.media.Schema;
import io.wordladder.dictionary.Dictionary;
import io.wordladder.dictionary.ListRequest;
import io.wordladder.dictionary.Pair;
import io.wordladder.dictionary.WordChecker;
import io.wordladder.engine.model.Ends;
import io.wordladder.engine.model.HeapSize;
import io.wordladder.engine.model.Move;
import io.wordladder.engine.model.Rarity;
import io.wordladder.engine.model.Rules;
import io.wordladder.engine.model.SeriesOrder;
import io.wordladder.engine.words.Language;
import io.wordladder.web.Seeds;
import io.wordladder.web.admission.RequestBudget;
import io.wordladder.web.input.BodyOnly;
import io.wordladder.web.input.MaxEntries;
import jakarta.validation.constraints.Max;
import jakarta.validation.constraints.Min;
import java.util.Collections;
import java.util.Comparator;
import java.util.EnumSet;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A series of puzzles, and the page of it that is wanted. */
@JsonPropertyOrder({
    "words",
    "language",
    "dictionary",
    "length",
    "begin",
    "target",
    "steps",
    "slack",
    "maxRarity",
    "avoid",
    "skip",
    "minWays",
    "seed",
    "offset",
    "limit",
    "ends",
    "veto",
    "title"
})
public class SeriesRequest extends ListRequest {
    static final int USUAL_LENGTH = 4;

    /** The letters in each word. The default is the length that most of `ends` have, or else 4. `begin` or `target` overrules it. */
    @Min(1)
    public @Nullable Integer length;

    /** A fixed first word, which need not be listed. Together with `target`, it is one of your own pairs. */
    public @Nullable String begin;

    /** A fixed last word, which must be listed. */
    public @Nullable String target;

    /** Par for each puzzle in turn, going round: 4, 4, 5, 5, 6, 6, 7 is a week. The default is 5. */
    @MaxEntries("series-length")
    public List<@Min(1) Integer> steps = List.of();

    /** When no puzzle of the par that is due is left, the nearest par within this many stands in. The default is 0. */
    @Min(0)
    public @Nullable Integer slack;

    /** The rarest word that is drawn: 1 (everyday) to 5 (obscure). The default is 3. */
    @Min(Rarity.EVERYDAY)
    @Max(Rarity.OBSCURE)
    public int maxRarity = 3;

    /** Words that are never drawn, as an end or in a solution. Players may still use them. */
    @MaxEntries("list-size")
    public List<String> avoid = List.of();

    /** Pairs that are never drawn, either way round, such as those that have been played. */
    @BodyOnly
    @MaxEntries("batch-size")
    public List<Pair> skip = List.of();

    /** The fewest ways to reach par through words that may be drawn. More make a puzzle easier. The default is 1. */
    @Min(1)
    public @Nullable Integer minWays;

    /** Any text. The same seed gives the same series, in every release. Without one, one is drawn. */
    @Schema(example = "season-1")
    public String seed = "";

    /** How many puzzles to pass over, such as the number of days played. The default is 0. */
    @Min(0)
    public int offset;

    /** The most puzzles to return. The default is 30, or 6 on a worksheet, but never fewer than your `pairs`. */
    @Min(0)
    @Schema(example = "3")
    public @Nullable Integer limit;

    /** The words that drawn ends come from, whatever their rarity, such as a theme's. The rest of the list is the way between. */
    @MaxEntries("list-size")
    public List<String> ends = List.of();

    /** Words that must not be shown. Unlike `avoid`, they change only the puzzles that show them. A fixed end is exempt. */
    @MaxEntries("list-size")
    public List<String> veto = List.of();

    /** Whether to draw only related words: opposites, things that go together, and halves of compounds. The bundled lists have them. */
    public boolean related;

    /** Your own puzzles, in this order and of any lengths. The fields that steer a draw cannot stand beside them. */
    @BodyOnly
    @MaxEntries("batch-size")
    public List<Pair> pairs = List.of();

    int pageSize;

    /** From {@code pairs}, or from {@code begin} with {@code target}. It is empty if the puzzles are drawn. */
    List<Ends> ownPairs = List.of();

    /** The vetoed words, and any others that this kind of request leaves out. */
    List<String> unshown = List.of();

    private @Nullable SeriesOrder order;

    int usualPageSize() {
        return 30;
    }

    /** The words that are left out unless the caller names them as ends. */
    List<String> unfitWords() {
        return ownPairs.isEmpty() ? unwelcome() : List.of();
    }

    @Override
    protected void normalize(WordChecker checker) {
        avoid = checker.words("avoid", avoid);
        ends = checker.words("ends", ends);
        veto = checker.words("veto", veto);
        readOwnPairs(checker);
        Set<String> unfit = new LinkedHashSet<>(unfitWords());
        if (!unfit.isEmpty()) {
            ends.forEach(end -> unfit.remove(checker.language().key(end)));
        }
        unshown = unfit.isEmpty()
                ? veto
                : Stream.concat(veto.stream(), unfit.stream()).toList();
        begin = checker.optionalWord("begin", begin);
        target = checker.optionalWord("target", target);
        // A pair of unequal lengths is never drawn anyway, so it does no harm.
        List<Ends> skipped = checker.pairs("skip", skip, EnumSet.allOf(Move.class));
        Rules rules = new Rules(Rules.CLASSIC.moves(), avoid, maxRarity, showHidden);
        Dictionary named = namedList();
        order = new SeriesOrder(
                letters(checker.language()),
                begin,
                target,
                steps.isEmpty() ? List.of(5) : steps,
                Objects.requireNonNullElse(slack, 0),
                rules,
                skipped,
                Objects.requireNonNullElse(minWays, 1),
                ownPairs.isEmpty() ? Seeds.orDrawn(seed) : "",
                ends,
                related && named != null ? named.relatedPairs() : List.of());

        int longest = checker.limits().seriesLength();
        pageSize = checker.pageSize(limit, Math.min(Math.max(usualPageSize(), ownPairs.size()), longest));
        if ((long) offset + pageSize > longest) {
            String message = "plus a limit of " + pageSize + " is past the series-length limit of " + longest;
            reject("offset", message, "start another series with a new seed");
        }
    }

    private void readOwnPairs(WordChecker checker) {
        if (pairs.isEmpty() && (begin == null || target == null)) {
            return;
        }
        ownPairs =
                pairs.isEmpty() ? List.of(checker.ends("", begin, target, null)) : checker.pairs("pairs", pairs, null);
        Map<String, Boolean> isGiven = new LinkedHashMap<>();
        isGiven.put("length", length != null);
        isGiven.put("begin", begin != null && !pairs.isEmpty());
        isGiven.put("target", target != null && !pairs.isEmpty());
        isGiven.put("steps", !steps.isEmpty());
        isGiven.put("slack", slack != null);
        isGiven.put("skip", !skip.isEmpty());
        isGiven.put("minWays", minWays != null);
        isGiven.put("seed", !seed.isEmpty());
        isGiven.put("ends", !ends.isEmpty());
        isGiven.put("related", related);
        isGiven.values().removeIf(given -> !given);
        String message = "cannot stand beside " + (pairs.isEmpty() ? "both begin and target" : "pairs")
                + ", since nothing is drawn";
        String remedy = pairs.isEmpty() ? "leave it out, or fix only one end" : "leave it out";
        isGiven.keySet().forEach(field -> reject(field, message, remedy));
        if (pairs.isEmpty() && !isGiven.isEmpty()) {
            reject("target", "cannot stand beside begin in a series that is drawn", "fix only one end");
        }
    }

    /** By default it is the length that most of the ends have. On a tie it is the nearest to the usual one, and then the shorter. */
    private int letters(Language language) {
        String fixed = begin == null ? target : begin;
        if (fixed != null) {
            return language.length(fixed);
        }
        if (length != null) {
            return length;
        }
        long bytes = (long) HeapSize.HASH_ENTRY * ends.size() + HeapSize.ofTexts(ends);
        RequestBudget.current().reserve(bytes);
        Set<String> seen = new HashSet<>(Set.of(""));
        Map<Integer, Integer> counts = new TreeMap<>(Map.of(USUAL_LENGTH, 0));
        ends.forEach(end -> counts.merge(language.length(end), seen.add(language.key(end)) ? 1 : 0, Integer::sum));
        RequestBudget.current().release(bytes);
        Comparator<Integer> commonest = Comparator.comparingInt(letters -> -counts.getOrDefault(letters, 0));
        return Collections.min(counts.keySet(), commonest.thenComparing(letters -> Math.abs(letters - USUAL_LENGTH)));
    }

    SeriesOrder order() {
        return Objects.requireNonNull(order);
    }
}
