package io.wordladder.puzzle;

import com.fasterxml.jackson.annotation.JsonPropertyOrder;
import io.swagger.v3.oas.annotations.media.Schema;
import io.wordladder.dictionary.ListRequest;
import io.wordladder.dictionary.Pair;
import io.wordladder.dictionary.WordChecker;
import io.wordladder.engine.model.Ends;
import io.wordladder.engine.model.Move;
import io.wordladder.engine.model.Rarity;
import io.wordladder.engine.model.Rules;
import io.wordladder.engine.model.SeriesOrder;
import io.wordladder.web.Seeds;
import io.wordladder.web.input.BodyOnly;
import io.wordladder.web.input.MaxEntries;
import jakarta.validation.constraints.Max;
import jakarta.validation.constraints.Min;
import java.util.EnumSet;
import java.util.List;
import java.util.Objects;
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
    "title",
    "showHidden"
})
public class SeriesRequest extends ListRequest {
    /** The letters in each word. The default is 4; `begin` or `target` overrules it. */
    @Min(1)
    public int length = FixedEnd.USUAL_LENGTH;

    /** A fixed first word, which need not be listed. Give at most one of `begin` and `target`. */
    public @Nullable String begin;

    /** A fixed last word, which must be listed. */
    public @Nullable String target;

    /** Par for each puzzle in turn, going round: 4, 4, 5, 5, 6, 6, 7 is a week. The default is 5. */
    @MaxEntries("series-length")
    public List<@Min(1) Integer> steps = List.of();

    /** When no puzzle of the par that is due is left, the nearest par within this many stands in. The default is 0. */
    @Min(0)
    public int slack;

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
    public int minWays = 1;

    /** Any text. The same seed gives the same series, in every release. Without one, one is drawn. */
    @Schema(example = "season-1")
    public String seed = "";

    /** How many puzzles to pass over, such as the number of days played. The default is 0. */
    @Min(0)
    public int offset;

    /** The most puzzles to return. The default is 30, or 6 on a worksheet. */
    @Min(0)
    @Schema(example = "3")
    public @Nullable Integer limit;

    /** The words that drawn ends come from, whatever their rarity, such as a theme's. The rest of the list is the way between. */
    @MaxEntries("list-size")
    public List<String> ends = List.of();

    /** Words that must not be shown. Unlike `avoid`, they change only the puzzles that show them. A fixed end is exempt. */
    @MaxEntries("list-size")
    public List<String> veto = List.of();

    int pageSize;
    private @Nullable SeriesOrder order;

    int usualPageSize() {
        return 30;
    }

    @Override
    protected void normalize(WordChecker checker) {
        FixedEnd fixed = FixedEnd.of(length, begin, target, checker, problems());
        avoid = checker.words("avoid", avoid);
        ends = checker.words("ends", ends);
        veto = checker.words("veto", veto);
        // A pair of unequal lengths is never drawn anyway, so it does no harm.
        List<Ends> skipped = checker.pairs("skip", skip, EnumSet.allOf(Move.class));
        Rules rules = new Rules(Rules.CLASSIC.moves(), avoid, maxRarity, showHidden);
        order = new SeriesOrder(
                fixed.length(),
                fixed.begin(),
                fixed.target(),
                steps.isEmpty() ? List.of(5) : steps,
                slack,
                rules,
                skipped,
                minWays,
                Seeds.orDrawn(seed),
                ends);
        int longest = checker.limits().seriesLength();
        pageSize = checker.pageSize(limit, Math.min(usualPageSize(), longest));
        if ((long) offset + pageSize > longest) {
            problems()
                    .add(
                            "offset",
                            "plus a limit of " + pageSize + " is past the series-length limit of " + longest,
                            "start another series with a new seed");
        }
    }

    SeriesOrder order() {
        return Objects.requireNonNull(order);
    }
}
