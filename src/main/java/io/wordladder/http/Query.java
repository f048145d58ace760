package io.wordladder.http;

import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;

/**
 * Fills a controller's argument from the query string, and validates it. Each public field of the argument's class is
 * a parameter, so one class can serve as both a body and a query. The next argument must be Spring's {@code Errors}.
 */
@Retention(RetentionPolicy.RUNTIME)
public @interface Query {
    /** Marks a field that a JSON body may have, but a query may not. */
    @Retention(RetentionPolicy.RUNTIME)
    @interface BodyOnly {}
}
