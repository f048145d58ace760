package io.wordladder.service.request;

import org.jspecify.annotations.Nullable;

/** The fields that give the ends of a ladder. */
public interface EndFields {
    /** The first word. It need not be in the list. */
    @Nullable
    String begin();

    /** The last word. There is no ladder unless it is in the list, or equals `begin`. */
    @Nullable
    String target();
}
