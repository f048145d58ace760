package io.wordladder.puzzle;

import com.fasterxml.jackson.annotation.JsonPropertyOrder;
import io.swagger.v3.oas.annotations.media.Schema;
import io.wordladder.dictionary.ListRequest;
import io.wordladder.dictionary.Pair;
import io.wordladder.engine.model.Rarity;
import io.wordladder.web.input.BodyOnly;
import io.wordladder.web.input.MaxEntries;
import jakarta.validation.constraints.Max;
import jakarta.validation.constraints.Min;
import java.util.List;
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

    /**
     * The letters in each word. The default is the length that most of `ends` have, or else 4. `begin` or `target`
     * overrules it.
     */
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

    /**
     * The words that drawn ends come from, whatever their rarity, such as a theme's. The rest of the list is the way
     * between.
     */
    @MaxEntries("list-size")
    public List<String> ends = List.of();

    /**
     * Words that must not be shown. Unlike `avoid`, they change only the puzzles that show them. A fixed end is exempt.
     */
    @MaxEntries("list-size")
    public List<String> veto = List.of();

    /**
     * Whether to draw only related words: opposites, things that go together, and halves of compounds. The bundled
     * lists have them.
     */
    public boolean related;

    /** Your own puzzles, in this order and of any lengths. The fields that steer a draw cannot stand beside them. */
    @BodyOnly
    @MaxEntries("batch-size")
    public List<Pair> pairs = List.of();
}
