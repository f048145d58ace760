package io.wordladder.web.request;

import io.swagger.v3.oas.annotations.media.Schema;
import jakarta.validation.constraints.Min;
import jakarta.validation.constraints.NotNull;
import org.jspecify.annotations.Nullable;

/** The words among which the longest ladder is wanted. */
public final class LongestQuery {
    @Schema(description = "The letters in each word.", example = "5")
    @NotNull
    @Min(1)
    public @Nullable Integer length;
}
