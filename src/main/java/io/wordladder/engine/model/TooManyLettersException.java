package io.wordladder.engine.model;

/**
 * A list has more than {@link #LIMIT} different letters of several code points. Real lists have a few thousand at most.
 */
public final class TooManyLettersException extends RuntimeException {
    public static final int LIMIT = 100_000;

    /** This can follow the name of the list. */
    public static final String PROBLEM = "is past the limit of " + LIMIT + " different letters of several code points";

    private static final long serialVersionUID = 1;
}
