package io.wordladder.service.request;

import io.swagger.v3.oas.annotations.media.Schema;
import org.jspecify.annotations.Nullable;

/** The fields of every request about one pair of words. */
public interface QuestionFields extends EndFields, ListFields, RuleFields {
    @Override
    @Schema(example = "cold")
    @Nullable
    String begin();

    @Override
    @Schema(example = "warm")
    @Nullable
    String target();
}
