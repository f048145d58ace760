package io.wordladder.guard;

import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;

/**
 * Limits the entries of a list while it is being read. Bean Validation would see the list only after millions of
 * entries had filled the heap. A list without this annotation may have {@value #DEFAULT}.
 */
@Retention(RetentionPolicy.RUNTIME)
public @interface MaxEntries {
    int DEFAULT = 100;

    /** The name of the limit, as operators know it. */
    String value();
}
