package io.wordladder.web;

import io.swagger.v3.oas.annotations.media.ArraySchema;
import io.swagger.v3.oas.annotations.media.Schema;
import io.wordladder.dictionary.Dictionary;
import io.wordladder.guard.ErrorCode;
import io.wordladder.guard.Quote;
import io.wordladder.puzzle.PuzzleDraw.PuzzleOrder;
import io.wordladder.service.Question;
import io.wordladder.words.Rarity;
import io.wordladder.words.Rules;
import jakarta.validation.constraints.Max;
import jakarta.validation.constraints.Min;
import jakarta.validation.constraints.NotNull;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** The queries that the {@link DictionaryController} takes. */
final class DictionaryQueries {
    private DictionaryQueries() {}

    /** Which of a word's neighbours are wanted. */
    public static final class NeighborsQuery {
        /**
         * What counts as one step: `change` one letter (the default), `add-remove` one letter, or make an `anagram`.
         */
        @ArraySchema(schema = @Schema(allowableValues = {"change", "add-remove", "anagram"}))
        public @Nullable List<String> moves;

        /** The rarest neighbour to list: 1 (everyday) to 5 (obscure, the default). */
        @Min(Rarity.EVERYDAY)
        @Max(Rarity.OBSCURE)
        public @Nullable Integer maxRarity;

        Question.Lookup lookup(String name, String text, FieldReader fields) {
            Dictionary dictionary = fields.dictionaryInPath(name);
            String word = fields.word("word", text);
            if (fields.problems.isEmpty() && !dictionary.contains(word)) {
                throw ErrorCode.NOT_FOUND.refusal(Quote.of(word) + " is not in the dictionary " + dictionary.name());
            }
            int rarest = Objects.requireNonNullElse(maxRarity, Rarity.OBSCURE);
            return new Question.Lookup(dictionary, word, new Rules(fields.moves(moves), List.of(), rarest));
        }
    }

    /** The words among which the longest ladder is wanted. */
    public static final class LongestQuery {
        /** The letters in each word. */
        @Schema(example = "5")
        @NotNull
        @Min(1)
        public @Nullable Integer length;

        Question.Longest longest(String name, FieldReader fields) {
            return new Question.Longest(fields.dictionaryInPath(name), Objects.requireNonNullElse(length, 0));
        }
    }

    /** The puzzle that is wanted. */
    public static final class PuzzleQuery {
        /** The letters in each word. The default is 4; `begin` or `target` overrules it. */
        @Schema(example = "4")
        @Min(1)
        public @Nullable Integer length;

        /** The moves of the shortest solution. The default is 5. */
        @Schema(example = "5")
        @Min(1)
        public @Nullable Integer steps;

        /** The rarest word drawn for the solution: 1 (everyday) to 5 (obscure). The default is 3. */
        @Min(Rarity.EVERYDAY)
        @Max(Rarity.OBSCURE)
        public @Nullable Integer maxRarity;

        /** Any text, such as a date. The same seed gives the same puzzle. Without one, one is drawn. */
        @Schema(example = "2026-12-25")
        public @Nullable String seed;

        /** A fixed first word. Give at most one of `begin` and `target`. */
        public @Nullable String begin;

        /** A fixed last word. */
        public @Nullable String target;

        Question.Draw draw(String name, FieldReader fields) {
            Dictionary dictionary = fields.dictionaryInPath(name);
            FieldReader.FixedEnd fixed = fields.fixedEnd(begin, target, length);
            int par = Objects.requireNonNullElse(steps, 5);
            int rarest = Objects.requireNonNullElse(maxRarity, 3);
            return new Question.Draw(
                    dictionary,
                    new PuzzleOrder(
                            fixed.length(), par, rarest, FieldReader.seed(seed), fixed.begin(), fixed.target()));
        }
    }
}
