package io.wordladder.dictionary;

import jakarta.validation.constraints.NotNull;
import org.jspecify.annotations.Nullable;

/** The ends of one ladder. */
// It is no record, since Jackson would keep a record's unknown fields in memory, whatever their size.
public final class Pair {
    /** The first word. It need not be in the list. */
    @NotNull
    public @Nullable String begin;

    /** The last word. There is no ladder unless it is in the list, or equals `begin`. */
    @NotNull
    public @Nullable String target;
}
