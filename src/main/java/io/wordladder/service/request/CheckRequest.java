package io.wordladder.service.request;

import io.wordladder.guard.MaxEntries;
import io.wordladder.words.Rarity;
import jakarta.validation.constraints.Max;
import jakarta.validation.constraints.Min;
import jakarta.validation.constraints.NotEmpty;
import jakarta.validation.constraints.NotNull;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A question, and a player's attempt at it.
 *
 * @param path The player's words so far, from `begin` on.
 * @param veto Words that players may use, but that no hint shows or leads through. The ends are exempt.
 */
public record CheckRequest(
        @NotNull @Nullable String begin,
        @NotNull @Nullable String target,
        @Nullable List<String> words,
        @Nullable String language,
        @Nullable String dictionary,
        @Nullable List<String> moves,
        @Nullable List<String> avoid,
        @Min(Rarity.EVERYDAY) @Max(Rarity.OBSCURE) @Nullable Integer maxRarity,
        @NotEmpty @MaxEntries("path-length") @Nullable List<String> path,
        @MaxEntries("list-size") @Nullable List<String> veto,
        @Nullable Boolean showHidden)
        implements QuestionFields {}
