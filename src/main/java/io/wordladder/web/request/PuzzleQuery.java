package io.wordladder.web.request;

import io.swagger.v3.oas.annotations.media.Schema;
import io.wordladder.words.Rarity;
import jakarta.validation.constraints.Max;
import jakarta.validation.constraints.Min;
import org.jspecify.annotations.Nullable;

/** The puzzle that is wanted. */
public final class PuzzleQuery {
    @Schema(
            description = "The letters in each word. The default is 4; `begin` or `target` overrules it.",
            example = "4")
    @Min(1)
    public @Nullable Integer length;

    @Schema(description = "The moves of the shortest solution. The default is 5.", example = "5")
    @Min(1)
    public @Nullable Integer steps;

    @Schema(description = "The rarest word drawn for the solution: 1 (everyday) to 5 (obscure). The default is 3.")
    @Min(Rarity.EVERYDAY)
    @Max(Rarity.OBSCURE)
    public @Nullable Integer maxRarity;

    @Schema(
            description = "Any text, such as a date. The same seed gives the same puzzle. Without one, one is drawn.",
            example = "2026-12-25")
    public @Nullable String seed;

    @Schema(description = "A fixed first word. Give at most one of `begin` and `target`.")
    public @Nullable String begin;

    @Schema(description = "A fixed last word.")
    public @Nullable String target;

    /** A form sends an empty seed for one that was left out. */
    public boolean hasSeed() {
        return seed != null && !seed.isEmpty();
    }
}
