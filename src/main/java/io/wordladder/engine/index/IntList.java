package io.wordladder.engine.index;

import java.util.Arrays;
import java.util.function.IntPredicate;

/** A growing list of ints. The inner loops of this package work on its array directly. Its owner pays for its heap. */
public class IntList {
    int[] items = new int[32];
    int size;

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

    public final int[] toSortedArray() {
        int[] sorted = toArray();
        Arrays.sort(sorted);
        return sorted;
    }

    final void makeRoom(int more) {
        if (size + more > items.length) {
            items = Arrays.copyOf(items, Math.max(size + more, 2 * items.length));
        }
    }
}
