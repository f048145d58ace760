package io.wordladder.service.request;

import jakarta.validation.constraints.NotNull;
import org.jspecify.annotations.Nullable;

/** The ends of one ladder. */
public record Pair(
        @NotNull @Nullable String begin, @NotNull @Nullable String target) implements EndFields {}
