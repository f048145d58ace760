package io.wordladder.guard;

/** A budget for work that drops each result before it makes the next, and so holds only as much as the largest. */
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

    /** Says that all which was reserved here has been dropped. */
    public void reuse() {
        inUse = 0;
    }
}
