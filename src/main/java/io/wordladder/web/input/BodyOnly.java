package io.wordladder.web.input;

import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;

/** Marks a request field that a JSON body may have, but a query string may not. */
@Retention(RetentionPolicy.RUNTIME)
public @interface BodyOnly {}
