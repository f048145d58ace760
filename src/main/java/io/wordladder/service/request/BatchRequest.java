package io.wordladder.service.request;

import io.swagger.v3.oas.annotations.media.Schema;
import io.wordladder.guard.MaxEntries;
import io.wordladder.words.Rarity;
import jakarta.validation.Valid;
import jakarta.validation.constraints.Max;
import jakarta.validation.constraints.Min;
import jakarta.validation.constraints.NotNull;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Many pairs of words, under one set of rules.
 *
 * @param pairs The ladders to find.
 * @param prefer `short` (the default) picks a shortest ladder. `common` picks the one with the fewest rare words.
 */
public record BatchRequest(
        @NotNull @MaxEntries("batch-size") @Nullable List<@Valid Pair> pairs,
        @Nullable List<String> words,
        @Nullable String language,
        @Nullable String dictionary,
        @Nullable List<String> moves,
        @Nullable List<String> avoid,
        @Min(Rarity.EVERYDAY) @Max(Rarity.OBSCURE) @Nullable Integer maxRarity,

        @Schema(allowableValues = {"short", "common"}) @Nullable
        String prefer,

        @Nullable Boolean showHidden)
        implements ListFields, RuleFields {}
