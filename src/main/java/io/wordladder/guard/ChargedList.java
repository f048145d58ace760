package io.wordladder.guard;

import java.util.AbstractList;
import java.util.ArrayList;
import java.util.List;
import java.util.RandomAccess;
import java.util.function.ToLongFunction;

/** A list that can only grow, and that charges a budget for each item. */
public final class ChargedList<T> extends AbstractList<T> implements RandomAccess {
    private final List<T> items = new ArrayList<>();
    private final Budget budget;
    private final ToLongFunction<T> bytesOfItem;

    public ChargedList(Budget budget, ToLongFunction<T> bytesOfItem) {
        this.budget = budget;
        this.bytesOfItem = bytesOfItem;
    }

    @Override
    public boolean add(T item) {
        long bytes = HeapSize.LIST_ENTRY + bytesOfItem.applyAsLong(item);
        budget.reserve(bytes);
        budget.spend(bytes / Integer.BYTES);
        return items.add(item);
    }

    @Override
    public T get(int index) {
        return items.get(index);
    }

    @Override
    public int size() {
        return items.size();
    }
}
