package io.wordladder.guard;

import java.util.HashSet;
import java.util.Set;

/** A set of numbers that charges a budget for each look-up, and for each number that it gains. */
public final class ChargedSet {
    private static final int EFFORT_PER_LOOK_UP = 4;

    private final Set<Long> numbers = new HashSet<>();
    private final Budget budget;

    public ChargedSet(Budget budget) {
        this.budget = budget;
    }

    public boolean contains(long number) {
        budget.spend(EFFORT_PER_LOOK_UP);
        return numbers.contains(number);
    }

    public void add(long number) {
        budget.spend(EFFORT_PER_LOOK_UP);
        if (numbers.add(number)) {
            budget.reserve(HeapSize.HASH_ENTRY + HeapSize.SMALL_OBJECT);
        }
    }
}
