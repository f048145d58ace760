package io.wordladder.web.errors;

import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;

/** Tells the OpenAPI document that this controller shows its errors to a browser as pages. */
@Retention(RetentionPolicy.RUNTIME)
public @interface ErrorPages {}
