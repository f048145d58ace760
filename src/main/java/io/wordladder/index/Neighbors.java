package io.wordladder.index;

/**
 * The list into which a pass over the graph gathers neighbours.
 *
 * <p>A group of n words holds n * n moves, so a pass opens each large group only once: the first member that is asked
 * for its neighbours lists the whole group, and the later members leave it out. This list remembers those groups.
 */
public final class Neighbors extends IntList {
    /** In pairs, where the words of each group that was opened since the last clearing start and end in this list. */
    public final IntList groupBounds = new IntList();

    /** One bit for each membership of a word in a group, set when that group has been opened. */
    private final long[] opened;

    /** The indexes in {@code opened} that are not zero, so that forgetting costs no more than opening did. */
    private final IntList touched = new IntList();

    /** Whether avoided words may be listed, because the search's marks block them. */
    boolean mayHoldAvoided;

    Neighbors(int memberships) {
        opened = new long[memberships / Long.SIZE + 1];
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
