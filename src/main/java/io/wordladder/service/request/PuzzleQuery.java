package io.wordladder.service.request;

import io.swagger.v3.oas.annotations.media.Schema;
import io.wordladder.words.Rarity;
import jakarta.validation.constraints.Max;
import jakarta.validation.constraints.Min;
import org.jspecify.annotations.Nullable;

/**
 * The puzzle that is wanted.
 *
 * @param length The letters in each word. The default is 4; `begin` or `target` overrules it.
 * @param steps The moves of the shortest solution. The default is 5.
 * @param maxRarity The rarest word drawn for the solution: 1 (everyday) to 5 (obscure). The default is 3.
 * @param seed Any text, such as a date. The same seed gives the same puzzle. Without one, one is drawn.
 * @param begin A fixed first word. Give at most one of `begin` and `target`.
 * @param target A fixed last word.
 * @param showHidden Whether the reply may show the words that the list hides, which are rude. The default is false.
 */
public record PuzzleQuery(
        @Schema(example = "4") @Min(1) @Nullable Integer length,
        @Schema(example = "5") @Min(1) @Nullable Integer steps,
        @Min(Rarity.EVERYDAY) @Max(Rarity.OBSCURE) @Nullable Integer maxRarity,
        @Schema(example = "2026-12-25") @Nullable String seed,
        @Nullable String begin,
        @Nullable String target,
        @Nullable Boolean showHidden) {}
