package io.wordladder.engine;

/** The groups that one pass over the graph has opened. Clearing costs only as much as was added. */
final class OpenedGroups {

    private final long[] bits;
    private final IntList usedSlots = new IntList();

    OpenedGroups(int groupNumbers) {
        bits = new long[groupNumbers / Long.SIZE + 1];
    }

    /** Returns whether the group is new. */
    boolean add(int group) {
        int slot = group / Long.SIZE;
        long before = bits[slot];
        if (before == 0) {
            usedSlots.add(slot);
        }
        bits[slot] = before | 1L << group;
        return bits[slot] != before;
    }

    void clear() {
        for (int i = 0; i < usedSlots.size; i++) {
            bits[usedSlots.items[i]] = 0;
        }
        usedSlots.clear();
    }
}
