package io.wordladder.ladder;

import io.swagger.v3.oas.annotations.media.Schema;
import io.wordladder.dictionary.WordChecker;
import io.wordladder.engine.model.Ends;
import jakarta.validation.constraints.NotNull;

/** The fields of every request about one pair of words. */
@SuppressWarnings("NullAway.Init") // Validation refuses a request that lacks an end.
abstract class Question extends RulesRequest {
    /** The first word. It need not be in the list. */
    @NotNull
    @Schema(example = "cold")
    public String begin;

    /** The last word. There is no ladder unless it is in the list, or equals `begin`. */
    @NotNull
    @Schema(example = "warm")
    public String target;

    @Override
    protected void normalize(WordChecker checker) {
        super.normalize(checker);
        Ends ends = checker.ends("", begin, target, rules().moves());
        begin = ends.begin();
        target = ends.target();
    }
}
