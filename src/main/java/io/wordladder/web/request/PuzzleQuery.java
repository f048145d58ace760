package io.wordladder.web.request;

import io.swagger.v3.oas.annotations.Parameter;
import jakarta.validation.constraints.Max;
import jakarta.validation.constraints.Min;
import org.jspecify.annotations.Nullable;

/** The puzzle that is wanted, as the caller sent it. */
public record PuzzleQuery(
        @Parameter(
                description = "The letters in each word. The default is 4; `begin` or `target` overrules it.",
                example = "4")
        @Min(1)
        @Nullable
        Integer length,

        @Parameter(description = "The moves of the shortest solution. The default is 5.", example = "5")
        @Min(1)
        @Nullable
        Integer steps,

        @Parameter(
                description = "The rarest word drawn for the solution: 1 (everyday) to 5 (obscure). The default is 3.")
        @Min(1)
        @Max(5)
        @Nullable
        Integer maxRarity,

        @Parameter(
                description =
                        "Any text, such as a date. The same seed gives the same puzzle. Without one, one is drawn.",
                example = "2026-12-25")
        @Nullable
        String seed,

        @Parameter(description = "A fixed first word. Give at most one of `begin` and `target`.") @Nullable
        String begin,

        @Parameter(description = "A fixed last word.") @Nullable
        String target) {

    /** A form sends an empty seed for one that was left out. */
    public PuzzleQuery {
        seed = "".equals(seed) ? null : seed;
    }
}
