package io.wordladder.web.input;

import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;

/**
 * Fills a controller's argument from the query string and validates it, as {@code @Valid @RequestBody} does from the
 * body.
 */
@Retention(RetentionPolicy.RUNTIME)
public @interface Query {}
