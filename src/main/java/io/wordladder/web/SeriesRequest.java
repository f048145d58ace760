package io.wordladder.web;

import com.fasterxml.jackson.annotation.JsonPropertyOrder;
import io.swagger.v3.oas.annotations.media.Schema;
import io.wordladder.http.MaxEntries;
import io.wordladder.http.Query;
import io.wordladder.puzzle.SeriesOrder;
import io.wordladder.service.Question;
import io.wordladder.service.WordList;
import io.wordladder.words.Move;
import io.wordladder.words.Rarity;
import io.wordladder.words.Rules;
import jakarta.validation.Valid;
import jakarta.validation.constraints.Max;
import jakarta.validation.constraints.Min;
import java.util.EnumSet;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** A series of puzzles, and the page of it that is wanted. */
@JsonPropertyOrder({"words", "language", "dictionary"})
public final class SeriesRequest extends ListFields {
    /** The letters in each word. The default is 4; `begin` or `target` overrules it. */
    @Min(1)
    public @Nullable Integer length;

    /** A fixed first word, which need not be listed. Give at most one of `begin` and `target`. */
    public @Nullable String begin;

    /** A fixed last word, which must be listed. */
    public @Nullable String target;

    /** Par for each puzzle in turn, going round: 4, 4, 5, 5, 6, 6, 7 is a week. The default is 5. */
    @MaxEntries("series-length")
    public @Nullable List<@Min(1) Integer> steps;

    /** When no puzzle of the par that is due is left, the nearest par within this many stands in. The default is 0. */
    @Min(0)
    public @Nullable Integer slack;

    /** The rarest word that is drawn: 1 (everyday) to 5 (obscure). The default is 3. */
    @Min(Rarity.EVERYDAY)
    @Max(Rarity.OBSCURE)
    public @Nullable Integer maxRarity;

    /** Words that are never drawn, as an end or in a solution. Players may still use them. */
    @MaxEntries("list-size")
    public @Nullable List<String> avoid;

    /** Pairs that are never drawn, either way round, such as those that have been played. */
    @Query.BodyOnly
    @MaxEntries("batch-size")
    public @Nullable List<BatchRequest.@Valid Pair> skip;

    /** The fewest ways to reach par through words that may be drawn. More make a puzzle easier. The default is 1. */
    @Min(1)
    public @Nullable Integer minWays;

    /** Any text. The same seed gives the same series, in every release. Without one, one is drawn. */
    @Schema(example = "season-1")
    public @Nullable String seed;

    /** How many puzzles to pass over, such as the number of days played. The default is 0. */
    @Min(0)
    public @Nullable Integer offset;

    /** The most puzzles to return. The default is 30. */
    @Schema(example = "3")
    @Min(0)
    public @Nullable Integer limit;

    Question.SeriesPage page(FieldReader fields) {
        chooseLanguage(fields);
        WordList list = wordList(fields);
        FieldReader.FixedEnd fixed = fields.fixedEnd(begin, target, length);
        SeriesOrder order = new SeriesOrder(
                fixed.length(),
                fixed.begin(),
                fixed.target(),
                (steps == null || steps.isEmpty()) ? List.of(5) : steps,
                Objects.requireNonNullElse(slack, 0),
                new Rules(
                        Rules.CLASSIC.moves(), fields.words("avoid", avoid), Objects.requireNonNullElse(maxRarity, 3)),
                // A pair of unequal lengths is never drawn anyway, so it does no harm.
                fields.pairs("skip", skip, EnumSet.allOf(Move.class)),
                Objects.requireNonNullElse(minWays, 1),
                FieldReader.seed(seed));
        int first = Objects.requireNonNullElse(offset, 0);
        return new Question.SeriesPage(list, order, first, fields.seriesPageSize(first, limit));
    }
}
