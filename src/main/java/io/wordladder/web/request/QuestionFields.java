package io.wordladder.web.request;

import io.swagger.v3.oas.annotations.media.Schema;
import jakarta.validation.constraints.NotNull;
import org.jspecify.annotations.Nullable;

/** The fields of a question about one pair of words. */
public abstract class QuestionFields extends RuleFields {
    static final String BEGIN = "The first word. It need not be in the list.";
    static final String TARGET = "The last word. There is no ladder unless it is in the list, or equals `begin`.";

    @Schema(description = BEGIN, example = "cold")
    @NotNull
    public @Nullable String begin;

    @Schema(description = TARGET, example = "warm")
    @NotNull
    public @Nullable String target;
}
