package io.wordladder.engine.index;

/**
 * The list into which a pass over the graph gathers neighbours.
 *
 * <p>A group of n words holds n * n moves, so a pass opens each large group only once: the first member that is asked
 * for its neighbours lists the whole group, and the later members leave it out. This list remembers those groups.
 */
public final class Neighbors extends IntList {
    /** For each large group in this list, the index at which its words start and the index at which they end. */
    private final IntList groupBounds = new IntList();

    /** A bit for each (word, group) pair, which is set when that group has been opened. */
    private final long[] opened;

    /** The indexes in {@code opened} that are not zero, so that forgetting costs no more than opening did. */
    private final IntList touched = new IntList();

    /** Whether avoided and hidden words may be listed, because the search's marks block them. */
    boolean mayHoldAvoided;

    Neighbors(int memberships) {
        opened = new long[memberships / Long.SIZE + 1];
    }

    /** Each membership takes a bit in {@code opened}, and up to one more in {@code touched}. */
    static long bytes(int memberships) {
        return 2L * memberships / Byte.SIZE;
    }

    /** The number of large groups that were opened into this list since it was last cleared. */
    public int groupCount() {
        return groupBounds.size / 2;
    }

    /** The index in this list of the first word of such a group. */
    public int groupStart(int group) {
        return groupBounds.items[2 * group];
    }

    public int groupEnd(int group) {
        return groupBounds.items[2 * group + 1];
    }

    /** Notes that the words from this index to the end of the list are one large group. */
    void endGroup(int start) {
        groupBounds.add(start);
        groupBounds.add(size);
    }

    boolean isOpened(int membership) {
        return (opened[membership / Long.SIZE] & 1L << membership) != 0;
    }

    void setOpened(int membership) {
        int index = membership / Long.SIZE;
        if (opened[index] == 0) {
            touched.add(index);
        }
        opened[index] |= 1L << membership;
    }

    /** Empties the list. Groups that have been opened stay so. */
    @Override
    public void clear() {
        super.clear();
        groupBounds.clear();
    }

    /** Starts a new pass, in which every group may be opened again. */
    public void forgetOpenedGroups() {
        for (int i = 0; i < touched.size; i++) {
            opened[touched.items[i]] = 0;
        }
        touched.clear();
    }
}
