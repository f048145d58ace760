package io.wordladder.ladder;

import com.fasterxml.jackson.annotation.JsonPropertyOrder;
import io.swagger.v3.oas.annotations.media.ArraySchema;
import io.swagger.v3.oas.annotations.media.Schema;
import io.wordladder.dictionary.DictionaryQuery;
import io.wordladder.dictionary.ListRequest;
import io.wordladder.dictionary.Pair;
import io.wordladder.engine.model.Rarity;
import io.wordladder.web.input.MaxEntries;
import io.wordladder.web.input.Positional;
import jakarta.validation.constraints.Max;
import jakarta.validation.constraints.Min;
import jakarta.validation.constraints.NotEmpty;
import jakarta.validation.constraints.NotNull;
import jakarta.validation.constraints.Size;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What callers send, in a JSON body or a query string. The public fields are those of the API, and their initial values
 * are the defaults. Nothing changes a request once it is bound.
 */
@SuppressWarnings("NullAway.Init") // A request that lacks a required field is refused before that field is used.
public final class LadderRequests {
    private LadderRequests() {}

    /** The fields that say which ladders are allowed. Those that choose the list are inherited. */
    @JsonPropertyOrder({"begin", "target", "pairs", "rungs", "words", "language", "dictionary", "moves", "avoid"})
    public abstract static class RulesRequest extends ListRequest {
        /**
         * What counts as one step: `change` one letter (the default), `add-remove` one letter, or make an `anagram`.
         */
        @ArraySchema(schema = @Schema(allowableValues = {"change", "add-remove", "anagram"}))
        public List<String> moves = List.of();

        /** Words that may not stand between the ends. */
        @MaxEntries("list-size")
        public List<String> avoid = List.of();

        /**
         * The rarest word allowed between the ends: 1 (everyday) to 5 (obscure, the default). Your own words are all 1.
         */
        @Min(Rarity.EVERYDAY)
        @Max(Rarity.OBSCURE)
        public int maxRarity = Rarity.OBSCURE;
    }

    /** Two words, and the rules for getting from one to the other. */
    public static class LadderRequest extends RulesRequest {
        /** The first word. It need not be in the list. */
        @NotNull
        @Schema(example = "cold")
        public String begin;

        /** The last word. There is no ladder unless it is in the list, or equals `begin`. */
        @NotNull
        @Schema(example = "warm")
        public String target;

        /**
         * `short` (the default) picks a shortest ladder. `common` picks the one with the fewest rare words, even if it
         * is longer.
         */
        @Schema(allowableValues = {"short", "common"})
        public String prefer = "short";
    }

    /** Many pairs of words, under one set of rules. */
    public static class BatchRequest extends RulesRequest {
        /** The ladders to find. */
        @NotNull
        @MaxEntries("batch-size")
        public @Nullable List<Pair> pairs;

        /** `short` (the default) picks a shortest ladder. `common` picks the one with the fewest rare words. */
        @Schema(allowableValues = {"short", "common"})
        public String prefer = "short";
    }

    /** A question, and the page of its shortest ladders that is wanted. */
    public static class AllRequest extends RulesRequest {
        /** The first word. It need not be in the list. */
        @NotNull
        @Schema(example = "cold")
        public String begin;

        /** The last word. There is no ladder unless it is in the list, or equals `begin`. */
        @NotNull
        @Schema(example = "warm")
        public String target;

        /** How many ladders to pass over. The default is 0. */
        @Min(0)
        public long offset;

        /** The most ladders to return. The default is 100; 0 asks for the count alone. */
        @Min(0)
        public @Nullable Integer limit;
    }

    /** A question, and a player's attempt at it. */
    public static class CheckRequest extends RulesRequest {
        /** The word that the player starts from. It need not be in the list. */
        @NotNull
        @Schema(example = "cold")
        public String begin;

        /** The word that the player must reach. */
        @NotNull
        @Schema(example = "warm")
        public String target;

        /** The player's words so far, from `begin` on. */
        @NotEmpty
        @MaxEntries("path-length")
        public List<String> path = List.of();

        /** Words that players may use, but that no hint shows. The way of `hint` avoids them. The ends are exempt. */
        @MaxEntries("list-size")
        public List<String> veto = List.of();
    }

    /** A ladder as a newspaper prints it: so many rungs, some of them given. */
    public static class FillRequest extends RulesRequest {
        /**
         * From 2 to 100 entries. Each is a word; a pattern, in which `?` or `_` is any one letter; or `*` for any word.
         */
        @Positional(FillAdvice.WRITE_A_STAR)
        @NotNull
        @Size(min = 2, max = 100, message = "must have from {min} to {max} entries")
        @ArraySchema(arraySchema = @Schema(example = "[\"head\", \"h???\", \"teal\", \"*\", \"tall\", \"tail\"]"))
        public @Nullable List<String> rungs;

        /** The most ladders to return. The default is 10. */
        @Min(1)
        public @Nullable Integer limit;
    }

    /** The words among which the longest ladder is wanted. */
    @JsonPropertyOrder({"name", "length", "showHidden"})
    public static class LongestQuery extends DictionaryQuery {
        /** The letters in each word. */
        @NotNull
        @Min(1)
        @Schema(example = "5")
        public Integer length;
    }
}
