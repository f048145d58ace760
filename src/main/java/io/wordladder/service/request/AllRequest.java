package io.wordladder.service.request;

import io.wordladder.words.Rarity;
import jakarta.validation.constraints.Max;
import jakarta.validation.constraints.Min;
import jakarta.validation.constraints.NotNull;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A question, and the page of its shortest ladders that is wanted.
 *
 * @param offset How many ladders to pass over. The default is 0.
 * @param limit The most ladders to return. The default is 100; 0 asks for the count alone.
 */
public record AllRequest(
        @NotNull @Nullable String begin,
        @NotNull @Nullable String target,
        @Nullable List<String> words,
        @Nullable String language,
        @Nullable String dictionary,
        @Nullable List<String> moves,
        @Nullable List<String> avoid,
        @Min(Rarity.EVERYDAY) @Max(Rarity.OBSCURE) @Nullable Integer maxRarity,
        @Min(0) @Nullable Long offset,
        @Min(0) @Nullable Integer limit,
        @Nullable Boolean showHidden)
        implements QuestionFields {}
