package io.wordladder.http.input;

import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;

/**
 * Fills a controller's argument from the query string, and validates it. Each component of the argument's record is a
 * parameter, so one record can serve as both a body and a query. The next argument must be Spring's {@code Errors}.
 */
@Retention(RetentionPolicy.RUNTIME)
public @interface Query {}
