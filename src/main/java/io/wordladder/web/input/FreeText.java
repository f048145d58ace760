package io.wordladder.web.input;

import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;

/** Marks a list of texts in which commas are a part of the text. A query string's values are then not cut at them. */
@Retention(RetentionPolicy.RUNTIME)
public @interface FreeText {}
