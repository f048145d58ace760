package io.wordladder.guard;

/**
 * Stops a request that has to wait. Everything that it has built is dropped on the way out, and it is run again from the
 * start when its turn comes. So work must have no effect that would do harm if it happened twice.
 */
public final class Postponed extends RuntimeException {
    private static final long serialVersionUID = 1;

    public Postponed() {
        super(null, null, false, false);
    }
}
