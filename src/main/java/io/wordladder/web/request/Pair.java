package io.wordladder.web.request;

import io.swagger.v3.oas.annotations.media.Schema;
import jakarta.validation.constraints.NotNull;
import org.jspecify.annotations.Nullable;

@Schema(description = "The ends of one ladder.")
public final class Pair {
    @Schema(description = QuestionFields.BEGIN)
    @NotNull
    public @Nullable String begin;

    @Schema(description = QuestionFields.TARGET)
    @NotNull
    public @Nullable String target;
}
