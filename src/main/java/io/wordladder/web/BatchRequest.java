package io.wordladder.web;

import io.swagger.v3.oas.annotations.media.Schema;
import io.wordladder.http.MaxEntries;
import io.wordladder.service.Question;
import io.wordladder.words.Move;
import jakarta.validation.Valid;
import jakarta.validation.constraints.NotNull;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Many pairs of words, under one set of rules. */
public final class BatchRequest extends RuleFields {
    /** The ladders to find. */
    @NotNull
    @MaxEntries("batch-size")
    public @Nullable List<@Valid Pair> pairs;

    /** `short` (the default) picks a shortest ladder. `common` picks the one with the fewest rare words. */
    @Schema(allowableValues = {"short", "common"})
    public @Nullable String prefer;

    /** The ends of one ladder. */
    public static final class Pair {
        /** The first word. It need not be in the list. */
        @NotNull
        public @Nullable String begin;

        /** The last word. There is no ladder unless it is in the list, or equals `begin`. */
        @NotNull
        public @Nullable String target;
    }

    Question.Batch batch(FieldReader fields) {
        chooseLanguage(fields);
        Set<Move> allowed = fields.moves(moves);
        return new Question.Batch(
                fields.pairs("pairs", pairs, allowed),
                wordList(fields),
                rules(allowed, fields),
                fields.preference(prefer));
    }
}
