package io.wordladder.service.request;

import io.swagger.v3.oas.annotations.media.Schema;
import io.wordladder.words.Rarity;
import jakarta.validation.Valid;
import jakarta.validation.constraints.Max;
import jakarta.validation.constraints.Min;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A series of puzzles, and the page of it that is wanted.
 *
 * @param limit The most puzzles to return. The default is 30.
 */
public record SeriesRequest(
        @Nullable List<String> words,
        @Nullable String language,
        @Nullable String dictionary,
        @Min(1) @Nullable Integer length,
        @Nullable String begin,
        @Nullable String target,
        @Nullable List<@Min(1) Integer> steps,
        @Min(0) @Nullable Integer slack,
        @Min(Rarity.EVERYDAY) @Max(Rarity.OBSCURE) @Nullable Integer maxRarity,
        @Nullable List<String> avoid,
        @Nullable List<@Valid Pair> skip,
        @Min(1) @Nullable Integer minWays,
        @Nullable String seed,
        @Min(0) @Nullable Integer offset,
        @Schema(example = "3") @Min(0) @Nullable Integer limit,
        @Nullable List<String> ends,
        @Nullable List<String> veto,
        @Nullable Boolean showHidden)
        implements SeriesFields {}
