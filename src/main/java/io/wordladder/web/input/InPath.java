package io.wordladder.web.input;

import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;

/** Marks a request field that is filled from the path variable of the same name. */
@Retention(RetentionPolicy.RUNTIME)
public @interface InPath {}
