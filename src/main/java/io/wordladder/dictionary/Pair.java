package io.wordladder.dictionary;

import jakarta.validation.constraints.NotNull;
import org.jspecify.annotations.Nullable;

/**
 * The ends of one ladder.
 *
 * @param begin The first word. It need not be in the list.
 * @param target The last word. There is no ladder unless it is in the list, or equals `begin`.
 */
public record Pair(
        @NotNull @Nullable String begin, @NotNull @Nullable String target) {}
