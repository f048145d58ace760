package io.wordladder.web.errors;

import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;

/** Says how a caller of this controller or method can ask for less work. A refusal at the time limit ends with it. */
@Retention(RetentionPolicy.RUNTIME)
public @interface LessWork {
    String value();
}
