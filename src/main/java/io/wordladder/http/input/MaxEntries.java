package io.wordladder.http.input;

import io.wordladder.http.HttpSettings;
import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * Limits the entries of a list while it is being read. Bean Validation would see the list only after millions of
 * entries had filled the heap. A list without this annotation may have {@value ListLimit#DEFAULT}.
 */
@Retention(RetentionPolicy.RUNTIME)
@Target(ElementType.FIELD)
public @interface MaxEntries {
    /** The name of the limit, as operators know it. Its value is in {@link HttpSettings#listLimits}. */
    String value();
}
