package io.wordladder.web.admission;

/** Stops work that has turned out to be slow when no core is free. {@link RequestBudget#admit} then runs it again. */
public final class MustQueueException extends RuntimeException {
    private static final long serialVersionUID = 1;

    MustQueueException() {
        super(null, null, /* enableSuppression= */ false, /* writableStackTrace= */ false);
    }
}
