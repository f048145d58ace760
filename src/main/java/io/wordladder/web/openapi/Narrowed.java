package io.wordladder.web.openapi;

import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;

/**
 * Tells the OpenAPI document that this route takes only one of the values which a field of its request has elsewhere.
 */
@Retention(RetentionPolicy.RUNTIME)
public @interface Narrowed {
    String field();

    String to();
}
