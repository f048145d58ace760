package io.wordladder.engine.index;

import io.wordladder.engine.model.Budget;
import java.util.Arrays;
import java.util.function.IntPredicate;

/** A growing list of ints. The inner loops of this package work on its array directly. */
public class IntList {
    int[] items = new int[32];
    int size;

    private final Budget budget;

    /** For a list that is small, or whose owner is charged for it. */
    public IntList() {
        this(Budget.UNLIMITED);
    }

    /** The list charges the budget as it grows. */
    public IntList(Budget budget) {
        this.budget = budget;
    }

    public final int size() {
        return size;
    }

    public final boolean isEmpty() {
        return size == 0;
    }

    public final int get(int index) {
        return items[index];
    }

    public final void add(int item) {
        makeRoom(1);
        items[size++] = item;
    }

    public final void addAll(int[] more) {
        makeRoom(more.length);
        System.arraycopy(more, 0, items, size, more.length);
        size += more.length;
    }

    /** Removes the unwanted items among those from index {@code from} on. */
    public final void removeIf(int from, IntPredicate unwanted) {
        int kept = from;
        for (int i = from; i < size; i++) {
            items[kept] = items[i];
            kept += unwanted.test(items[i]) ? 0 : 1;
        }
        size = kept;
    }

    public void clear() {
        size = 0;
    }

    public final int[] toArray() {
        return toArray(0, size);
    }

    public final int[] toArray(int from, int to) {
        return Arrays.copyOfRange(items, from, to);
    }

    final void makeRoom(int more) {
        if (size + more > items.length) {
            grow(Math.max(size + more, 2 * items.length));
        }
    }

    private void grow(int capacity) {
        budget.reserve((long) Integer.BYTES * (capacity - items.length));
        items = Arrays.copyOf(items, capacity);
    }
}
