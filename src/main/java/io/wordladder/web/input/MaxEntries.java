package io.wordladder.web.input;

import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;

/**
 * Limits the entries of a list while it is being read. Bean Validation would see the list only after millions of
 * entries had filled the heap.
 */
@Retention(RetentionPolicy.RUNTIME)
public @interface MaxEntries {
    /** The limit of a list without this annotation. No URL has room for more. */
    int DEFAULT = 10_000;

    /** The name of the limit, as operators know it. */
    String value();
}
