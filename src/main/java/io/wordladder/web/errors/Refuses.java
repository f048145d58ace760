package io.wordladder.web.errors;

import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;

/** Names, for the OpenAPI document, the errors of a route that its arguments do not already imply. */
@Retention(RetentionPolicy.RUNTIME)
public @interface Refuses {
    ErrorCode[] value();
}
