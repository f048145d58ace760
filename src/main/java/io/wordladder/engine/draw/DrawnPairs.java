package io.wordladder.engine.draw;

import io.wordladder.engine.model.Budget;
import io.wordladder.engine.model.Ends;
import io.wordladder.engine.model.HeapSize;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** The puzzles of a series so far, and the pairs that may not come again. */
final class DrawnPairs {
    private static final int BYTES_PER_PAIR = HeapSize.HASH_ENTRY + 2 * HeapSize.SMALL_OBJECT + HeapSize.LIST_ENTRY;

    private final FairPairs fair;
    private final Budget budget;
    private final List<Ends> drawn = new ArrayList<>();
    private final Set<Long> used = new HashSet<>();

    DrawnPairs(FairPairs fair, List<Ends> skip, Budget budget) {
        this.fair = fair;
        this.budget = budget;
        skip.forEach(this::use);
    }

    void add(Ends pair) {
        use(pair);
        drawn.add(pair);
    }

    private void use(Ends pair) {
        budget.reserve(BYTES_PER_PAIR);
        budget.spend(16);
        used.add(fair.key(pair));
    }

    /** Whether the pair with this {@link FairPairs#key} has been drawn or is to be skipped. */
    boolean isUsed(long key) {
        return used.contains(key);
    }

    int size() {
        return drawn.size();
    }

    List<Ends> pairs() {
        return List.copyOf(drawn);
    }
}
