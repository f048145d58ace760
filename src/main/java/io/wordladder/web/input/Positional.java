package io.wordladder.web.input;

import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;

/**
 * Marks a list in which each entry's place matters. In a query string, its blank entries are kept, and so are refused.
 */
@Retention(RetentionPolicy.RUNTIME)
public @interface Positional {
    /** What to write in place of an entry that is null, since removing it would move the others. */
    String value();
}
