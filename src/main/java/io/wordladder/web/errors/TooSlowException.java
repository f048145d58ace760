package io.wordladder.web.errors;

import java.io.IOException;

/** The client is reading its reply too slowly. */
public final class TooSlowException extends IOException {
    private static final long serialVersionUID = 1;
}
