package io.wordladder.index;

import java.util.Arrays;
import java.util.function.IntPredicate;

/** A growing list of ints. Its array is open, because the inner loops of a search work on it directly. */
public class IntList {
    public int[] items = new int[32];
    public int size;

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

    final void makeRoom(int more) {
        if (size + more > items.length) {
            items = Arrays.copyOf(items, Math.max(size + more, 2 * items.length));
        }
    }

    public void clear() {
        size = 0;
    }

    public final int[] toArray() {
        return Arrays.copyOf(items, size);
    }
}
