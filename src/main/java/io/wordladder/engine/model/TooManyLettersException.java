package io.wordladder.engine.model;

/** A list has more than {@link #LIMIT} different letters of several code points. Real lists have a few thousand at most. */
public final class TooManyLettersException extends RuntimeException {
    public static final int LIMIT = 100_000;

    private static final long serialVersionUID = 1;
}
