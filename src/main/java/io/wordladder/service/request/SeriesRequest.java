package io.wordladder.service.request;

import io.swagger.v3.oas.annotations.media.Schema;
import io.wordladder.guard.BodyOnly;
import io.wordladder.guard.MaxEntries;
import io.wordladder.words.Rarity;
import jakarta.validation.Valid;
import jakarta.validation.constraints.Max;
import jakarta.validation.constraints.Min;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A series of puzzles, and the page of it that is wanted.
 *
 * @param length The letters in each word. The default is 4; `begin` or `target` overrules it.
 * @param begin A fixed first word, which need not be listed. Give at most one of `begin` and `target`.
 * @param target A fixed last word, which must be listed.
 * @param steps Par for each puzzle in turn, going round: 4, 4, 5, 5, 6, 6, 7 is a week. The default is 5.
 * @param slack When no puzzle of the par that is due is left, the nearest par within this many stands in. The default is 0.
 * @param maxRarity The rarest word that is drawn: 1 (everyday) to 5 (obscure). The default is 3.
 * @param avoid Words that are never drawn, as an end or in a solution. Players may still use them.
 * @param skip Pairs that are never drawn, either way round, such as those that have been played.
 * @param minWays The fewest ways to reach par through words that may be drawn. More make a puzzle easier. The default is 1.
 * @param seed Any text. The same seed gives the same series, in every release. Without one, one is drawn.
 * @param offset How many puzzles to pass over, such as the number of days played. The default is 0.
 * @param limit The most puzzles to return. The default is 30.
 */
public record SeriesRequest(
        @Nullable List<String> words,
        @Nullable String language,
        @Nullable String dictionary,
        @Min(1) @Nullable Integer length,
        @Nullable String begin,
        @Nullable String target,
        @MaxEntries("series-length") @Nullable List<@Min(1) Integer> steps,
        @Min(0) @Nullable Integer slack,
        @Min(Rarity.EVERYDAY) @Max(Rarity.OBSCURE) @Nullable Integer maxRarity,
        @MaxEntries("list-size") @Nullable List<String> avoid,
        @BodyOnly @MaxEntries("batch-size") @Nullable List<@Valid Pair> skip,
        @Min(1) @Nullable Integer minWays,
        @Schema(example = "season-1") @Nullable String seed,
        @Min(0) @Nullable Integer offset,
        @Schema(example = "3") @Min(0) @Nullable Integer limit)
        implements ListFields {}
