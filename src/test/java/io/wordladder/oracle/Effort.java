package io.wordladder.oracle;

import io.wordladder.guard.Budget;

/** Fails work that passes a count of effort or bytes: a test of cost that needs no clock. */
public final class Effort implements Budget {

    private long effortLeft;
    private long bytesLeft;

    public Effort(long mostEffort, long mostBytes) {
        effortLeft = mostEffort;
        bytesLeft = mostBytes;
    }

    @Override
    public void spend(long effort) {
        effortLeft -= effort;
        if (effortLeft < 0) {
            throw new AssertionError("too much effort");
        }
    }

    @Override
    public void reserve(long bytes) {
        bytesLeft -= bytes;
        if (bytesLeft < 0) {
            throw new AssertionError("too much memory");
        }
    }
}
