package io.wordladder.engine;

import java.security.SecureRandom;
import org.jspecify.annotations.Nullable;

/**
 * A hash table that groups rows of packed letters: those that are equal once some bits are blanked.
 * Adding a row only links it into its bucket's ring. Rows are compared when a search goes round the ring,
 * so the many groups that no search reaches cost next to nothing.
 */
final class GroupTable {

    /** Drawn at start-up, so that no caller can craft words that share a bucket. No result depends on it. */
    private static final long SEED = new SecureRandom().nextLong() | 1;

    private static final long MULTIPLIER = 0x9E3779B97F4A7C15L;

    private final long[] cells;
    private final int width;
    private final int blankCell;
    private final long keptBits;
    private final int firstWord;
    private final int firstPlace;

    /** Leaves the top bits of a hash, which pick its bucket. */
    private final int shift;

    /**
     * The next in its ring, for each row and then for each bucket. A bucket is a member of its own ring,
     * so a listed word finds its group by going round from its row, with no hashing.
     */
    private final int[] next;

    private final int firstBucket;

    /** Row 0 is the word {@code firstWord}. Its place in this table is {@code firstPlace} in {@link OpenedGroups}. */
    GroupTable(long[] cells, int width, int blankCell, long blankBits, int firstWord, int firstPlace) {
        this.cells = cells;
        this.width = width;
        this.blankCell = blankCell;
        this.keptBits = ~blankBits;
        this.firstWord = firstWord;
        this.firstPlace = firstPlace;
        firstBucket = cells.length / width;
        shift = Long.numberOfLeadingZeros(buckets(firstBucket) - 1);
        next = new int[firstBucket + buckets(firstBucket)];
        for (int bucket = firstBucket; bucket < next.length; bucket++) {
            next[bucket] = bucket;
        }
    }

    static long bytes(int rows) {
        return (long) Integer.BYTES * (rows + buckets(rows));
    }

    /** The power of two nearest to the rows, and at least 2. */
    private static int buckets(int rows) {
        return Integer.highestOneBit(rows + rows / 2 + 1);
    }

    void addRows(int rows) {
        for (int row = 0; row < rows; row++) {
            link(row, bucket(cells, row * width));
        }
    }

    /** Adds the row unless one of its group is here already, and returns whether it did. */
    boolean addIfAlone(int row) {
        int bucket = bucket(cells, row * width);
        boolean alone = firstMatch(bucket, cells, row * width) < 0;
        if (alone) {
            link(row, bucket);
        }
        return alone;
    }

    /** The number of a word in this spelling's group, or {@link WordGraph#NONE}. */
    int find(long[] spelling) {
        int row = firstMatch(bucket(spelling, 0), spelling, 0);
        return row < 0 ? WordGraph.NONE : firstWord + row;
    }

    /** Adds the words in this spelling's group. */
    void addGroup(long[] spelling, IntList out) {
        int word = find(spelling);
        if (word != WordGraph.NONE) {
            out.add(word);
            addOthers(word, null, out);
        }
    }

    /** Adds the other words of a listed word's group, unless one of them has opened it before. */
    void addOthers(int word, @Nullable OpenedGroups opened, IntList out) {
        int own = word - firstWord;
        if (opened != null && opened.contains(firstPlace + own)) {
            return;
        }
        for (int row = next[own]; row != own; row = next[row]) {
            if (row < firstBucket && matches(row, cells, own * width)) {
                out.add(firstWord + row);
                if (opened != null) {
                    opened.add(firstPlace + row);
                }
            }
        }
    }

    private void link(int row, int bucket) {
        next[row] = next[bucket];
        next[bucket] = row;
    }

    private int firstMatch(int bucket, long[] spelling, int at) {
        for (int row = next[bucket]; row != bucket; row = next[row]) {
            if (matches(row, spelling, at)) {
                return row;
            }
        }
        return -1;
    }

    private boolean matches(int row, long[] spelling, int at) {
        long difference = (cells[row * width + blankCell] ^ spelling[at + blankCell]) & keptBits;
        if (width > 1) {
            for (int cell = 0; cell < width && difference == 0; cell++) {
                difference = cell == blankCell ? 0 : cells[row * width + cell] ^ spelling[at + cell];
            }
        }
        return difference == 0;
    }

    private int bucket(long[] spelling, int at) {
        long hash = mix(spelling[at + blankCell] & keptBits);
        if (width > 1) {
            for (int cell = 0; cell < width; cell++) {
                hash = cell == blankCell ? hash : mix(Long.rotateLeft(hash, 29) ^ spelling[at + cell]);
            }
        }
        return firstBucket + (int) (hash >>> shift);
    }

    /** One multiplication would do on average, but an unlucky seed would then pile up lists like 000 to 999. */
    private static long mix(long bits) {
        long product = bits * SEED;
        return (product ^ (product >>> 32)) * MULTIPLIER;
    }
}
