package io.wordladder.http.input;

import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;
import org.springframework.validation.Errors;

/**
 * Fills a controller's argument from the query string, and validates it. Each public field of the argument's class is
 * a parameter, so one class can serve as both a body and a query. The next argument must be an {@link Errors}.
 */
@Retention(RetentionPolicy.RUNTIME)
@Target(ElementType.PARAMETER)
public @interface Query {}
