package io.wordladder.service.request;

import io.swagger.v3.oas.annotations.media.Schema;
import io.wordladder.words.Rarity;
import jakarta.validation.Valid;
import jakarta.validation.constraints.Max;
import jakarta.validation.constraints.Min;
import jakarta.validation.constraints.Size;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The puzzles of a worksheet, and its title.
 *
 * @param dictionary The name of a list that the service holds. The default is `en-us`, unless `words` is given.
 * @param limit The most puzzles on the sheet. The default is 6.
 * @param title The heading of the sheet. The default is Word Ladders.
 */
public record WorksheetRequest(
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
        @Schema(example = "2") @Min(0) @Nullable Integer limit,
        @Nullable List<String> ends,
        @Nullable List<String> veto,

        @Schema(example = "Room 12") @Size(max = 200) @Nullable
        String title,

        @Nullable Boolean showHidden)
        implements SeriesFields {
    public WorksheetRequest {
        dictionary = dictionary == null && words == null ? "en-us" : dictionary;
    }
}
