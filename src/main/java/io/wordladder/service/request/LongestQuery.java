package io.wordladder.service.request;

import io.swagger.v3.oas.annotations.media.Schema;
import jakarta.validation.constraints.Min;
import jakarta.validation.constraints.NotNull;
import org.jspecify.annotations.Nullable;

/**
 * The words among which the longest ladder is wanted.
 *
 * @param length The letters in each word.
 * @param showHidden Whether the reply may show the words that the list hides, which are rude. The default is false.
 */
public record LongestQuery(
        @Schema(example = "5") @NotNull @Min(1) @Nullable Integer length,
        @Nullable Boolean showHidden) {}
