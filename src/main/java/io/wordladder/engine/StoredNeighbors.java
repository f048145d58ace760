package io.wordladder.engine;

/**
 * Each word's neighbours under {@link Move#CHANGE}, listed ahead of time for a graph that is searched
 * often. Words with many are left to their groups, or memory would grow with the square of a group.
 */
final class StoredNeighbors {

    private static final int MOST = 64;

    /** A copy of constant length has no branch to mispredict. */
    private static final int BLOCK = 32;

    /** Where each word's neighbours start, and so where those of the word before end. */
    private final int[] starts;

    private final int[] neighbors;

    /** Words that have too many neighbours to store. */
    private final boolean[] crowded;

    StoredNeighbors(WordGraph graph) {
        int words = graph.size();
        starts = new int[words + 1];
        crowded = new boolean[words];
        IntList all = new IntList();

        for (int word = 0; word < words; word++) {
            Shelf shelf = graph.shelfOf(word);
            for (int blank = 0; blank < shelf.length && !crowded[word]; blank++) {
                int from = all.size;
                shelf.addGroup(word, blank, null, all);
                crowded[word] = all.size - starts[word] > MOST;
                // Knowing the whole group to be crowded saves listing it once for each member.
                for (int i = from; all.size - from > MOST && i < all.size; i++) {
                    crowded[all.items[i]] = true;
                }
            }
            all.size = crowded[word] ? starts[word] : all.size;
            starts[word + 1] = all.size;
        }
        all.addAll(new int[BLOCK]);
        neighbors = all.toArray();
    }

    /** Adds the word's neighbours, or returns false if they are not stored. */
    boolean add(int word, IntList out) {
        if (crowded[word]) {
            return false;
        }
        out.makeRoom(MOST);
        out.size += copy(word, out.items, out.size);
        return true;
    }

    /** Adds those of the words from index {@code from} on, and returns where a full batch or a crowded word stopped it. */
    int addBatch(int[] words, int from, int to, int batch, IntList out) {
        out.makeRoom(batch + MOST);
        int[] items = out.items;
        int size = out.size;
        int next = from;
        while (next < to && size < batch && !crowded[words[next]]) {
            size += copy(words[next++], items, size);
        }
        out.size = size;
        return next;
    }

    private int copy(int word, int[] items, int at) {
        int from = starts[word];
        int count = starts[word + 1] - from;
        System.arraycopy(neighbors, from, items, at, BLOCK);
        if (count > BLOCK) {
            System.arraycopy(neighbors, from, items, at, count);
        }
        return count;
    }

    long bytes() {
        return (long) Integer.BYTES * (starts.length + neighbors.length) + crowded.length;
    }
}
