package io.wordladder.puzzle;

import com.fasterxml.jackson.annotation.JsonPropertyOrder;
import io.swagger.v3.oas.annotations.media.Schema;
import io.wordladder.dictionary.DictionaryQuery;
import io.wordladder.engine.model.Rarity;
import jakarta.validation.constraints.Max;
import jakarta.validation.constraints.Min;
import org.jspecify.annotations.Nullable;

/** The puzzle that is wanted. */
@JsonPropertyOrder({"name", "length", "steps", "maxRarity", "seed", "begin", "target", "showHidden"})
public class PuzzleQuery extends DictionaryQuery {
    /** The letters in each word. The default is 4; `begin` or `target` overrules it. */
    @Min(1)
    @Schema(example = "4")
    public int length = PuzzleQuestions.USUAL_LENGTH;

    /** The moves of the shortest solution. The default is 5. */
    @Min(1)
    @Schema(example = "5")
    public int steps = 5;

    /** The rarest word drawn for the solution: 1 (everyday) to 5 (obscure). The default is 3. */
    @Min(Rarity.EVERYDAY)
    @Max(Rarity.OBSCURE)
    public int maxRarity = 3;

    /** Any text, such as a date. The same seed gives the same puzzle. Without one, one is drawn. */
    @Schema(example = "2026-12-25")
    public String seed = "";

    /** A fixed first word. Give at most one of `begin` and `target`. */
    public @Nullable String begin;

    /** A fixed last word. */
    public @Nullable String target;
}
