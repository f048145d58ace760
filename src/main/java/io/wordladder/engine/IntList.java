package io.wordladder.engine;

import java.util.Arrays;
import java.util.function.IntPredicate;

/** A growing list of ints, with its array open to the search's inner loops. */
final class IntList {

    int[] items = new int[32];
    int size;

    void add(int item) {
        makeRoom(1);
        items[size++] = item;
    }

    void addAll(int[] more) {
        makeRoom(more.length);
        System.arraycopy(more, 0, items, size, more.length);
        size += more.length;
    }

    /** Removes the unwanted items among those from index {@code from} on. */
    void removeIf(int from, IntPredicate unwanted) {
        int kept = from;
        for (int i = from; i < size; i++) {
            items[kept] = items[i];
            kept += unwanted.test(items[i]) ? 0 : 1;
        }
        size = kept;
    }

    void makeRoom(int more) {
        if (size + more > items.length) {
            items = Arrays.copyOf(items, Math.max(size + more, 2 * items.length));
        }
    }

    void clear() {
        size = 0;
    }

    int[] toArray() {
        return Arrays.copyOf(items, size);
    }
}
