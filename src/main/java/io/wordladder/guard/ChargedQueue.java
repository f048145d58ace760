package io.wordladder.guard;

import java.util.Comparator;
import java.util.PriorityQueue;
import java.util.Queue;

/** A priority queue of small objects that charges a budget for each one that is added. */
public final class ChargedQueue<T> {
    private static final int EFFORT_PER_ITEM = 16;

    private final Queue<T> items;
    private final Budget budget;

    public ChargedQueue(Budget budget, Comparator<T> order) {
        this.budget = budget;
        items = new PriorityQueue<>(order);
    }

    public void add(T item) {
        budget.reserve(HeapSize.LIST_ENTRY + HeapSize.SMALL_OBJECT);
        budget.spend(EFFORT_PER_ITEM);
        items.add(item);
    }

    public T remove() {
        return items.remove();
    }

    public boolean isEmpty() {
        return items.isEmpty();
    }
}
