package io.wordladder.service.request;

import io.swagger.v3.oas.annotations.media.Schema;
import io.wordladder.words.Rarity;
import jakarta.validation.constraints.Max;
import jakarta.validation.constraints.Min;
import jakarta.validation.constraints.NotNull;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Two words, and the rules for getting from one to the other.
 *
 * @param prefer `short` (the default) picks a shortest ladder. `common` picks the one with the fewest rare words, even
 *     if it is longer. The graph, the picture and the comparison of algorithms take only `short`.
 */
public record LadderRequest(
        @NotNull @Nullable String begin,
        @NotNull @Nullable String target,
        @Nullable List<String> words,
        @Nullable String language,
        @Nullable String dictionary,
        @Nullable List<String> moves,
        @Nullable List<String> avoid,
        @Min(Rarity.EVERYDAY) @Max(Rarity.OBSCURE) @Nullable Integer maxRarity,

        @Schema(allowableValues = {"short", "common"}) @Nullable
        String prefer,

        @Nullable Boolean showHidden)
        implements QuestionFields {}
