package io.wordladder.engine.index;

import io.wordladder.engine.model.Budget;

/** A budget for a series of results, each of which is dropped before the next is made. Only the largest is charged. */
public final class ReusedMemory implements Budget {
    private final Budget budget;
    private long inUse;
    private long reserved;

    public ReusedMemory(Budget budget) {
        this.budget = budget;
    }

    @Override
    public void spend(long effort) {
        budget.spend(effort);
    }

    @Override
    public void reserve(long bytes) {
        inUse += bytes;
        if (inUse > reserved) {
            budget.reserve(inUse - reserved);
            reserved = inUse;
        }
    }

    @Override
    public void release(long bytes) {
        inUse -= bytes;
    }

    @Override
    public int maxCountDigits() {
        return budget.maxCountDigits();
    }

    /** The bytes of the current result. */
    public long inUse() {
        return inUse;
    }

    /** Starts the next result. */
    void reuse() {
        inUse = 0;
    }
}
