package io.wordladder.service.request;

import io.swagger.v3.oas.annotations.media.Schema;
import io.wordladder.guard.BodyOnly;
import io.wordladder.guard.MaxEntries;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The fields that name a series of puzzles, and a page of it. */
public interface SeriesFields extends ListFields {
    /** The letters in each word. The default is 4; `begin` or `target` overrules it. */
    @Nullable
    Integer length();

    /** A fixed first word, which need not be listed. Give at most one of `begin` and `target`. */
    @Nullable
    String begin();

    /** A fixed last word, which must be listed. */
    @Nullable
    String target();

    /** Par for each puzzle in turn, going round: 4, 4, 5, 5, 6, 6, 7 is a week. The default is 5. */
    @MaxEntries("series-length")
    @Nullable
    List<Integer> steps();

    /** When no puzzle of the par that is due is left, the nearest par within this many stands in. The default is 0. */
    @Nullable
    Integer slack();

    /** The rarest word that is drawn: 1 (everyday) to 5 (obscure). The default is 3. */
    @Nullable
    Integer maxRarity();

    /** Words that are never drawn, as an end or in a solution. Players may still use them. */
    @MaxEntries("list-size")
    @Nullable
    List<String> avoid();

    /** Pairs that are never drawn, either way round, such as those that have been played. */
    @BodyOnly
    @MaxEntries("batch-size")
    @Nullable
    List<Pair> skip();

    /** The fewest ways to reach par through words that may be drawn. More make a puzzle easier. The default is 1. */
    @Nullable
    Integer minWays();

    /** Any text. The same seed gives the same series, in every release. Without one, one is drawn. */
    @Schema(example = "season-1")
    @Nullable
    String seed();

    /** How many puzzles to pass over, such as the number of days played. The default is 0. */
    @Nullable
    Integer offset();

    @Nullable
    Integer limit();

    /** The words that drawn ends come from, whatever their rarity, such as a theme's. The rest of the list is the way between. */
    @MaxEntries("list-size")
    @Nullable
    List<String> ends();

    /** Words that must not be shown. Unlike `avoid`, they change only the puzzles that show them. A fixed end is exempt. */
    @MaxEntries("list-size")
    @Nullable
    List<String> veto();
}
