package io.wordladder.engine;

/**
 * The groups that one pass over the graph has opened, as a bit for each member's place in each group.
 * Clearing costs only as much as was added.
 */
final class OpenedGroups {

    private final long[] bits;
    private final IntList usedSlots = new IntList();

    OpenedGroups(int groupPlaces) {
        bits = new long[groupPlaces / Long.SIZE + 1];
    }

    boolean contains(int place) {
        return (bits[place / Long.SIZE] & 1L << place) != 0;
    }

    void add(int place) {
        int slot = place / Long.SIZE;
        if (bits[slot] == 0) {
            usedSlots.add(slot);
        }
        bits[slot] |= 1L << place;
    }

    void clear() {
        for (int i = 0; i < usedSlots.size; i++) {
            bits[usedSlots.items[i]] = 0;
        }
        usedSlots.clear();
    }
}
