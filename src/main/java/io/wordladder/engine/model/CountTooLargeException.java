package io.wordladder.engine.model;

/** There are so many ladders that their number has more digits than {@link Budget#maxCountDigits} allows. */
public final class CountTooLargeException extends RuntimeException {

    private static final long serialVersionUID = 1;

    public final int maxDigits;

    public CountTooLargeException(int maxDigits) {
        this.maxDigits = maxDigits;
    }
}
