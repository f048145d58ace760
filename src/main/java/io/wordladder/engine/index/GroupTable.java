package io.wordladder.engine.index;

import java.security.SecureRandom;
import java.util.function.IntBinaryOperator;

/**
 * A hash table that finds the words of a group. Its keys are packed words with one letter masked out, so hat, hit and
 * hot all have the key {@code h*t}. With no letter masked, it finds whole words.
 *
 * <p>Words are known here by their row, counted from 0. Adding a row only links it into its bucket's chain. Keys are
 * compared later, when a search walks the chain, so the many groups that no search reaches cost almost nothing.
 */
final class GroupTable {
    /** This is drawn at start-up, so that no caller can craft words that share a bucket. No result depends on it. */
    private static final long SEED = new SecureRandom().nextLong() | 1;

    private static final long MULTIPLIER = 0x9E3779B97F4A7C15L;

    private final long[] packed;
    private final int width;
    private final int maskedPart;
    private final long keptBits;
    private final int firstWord;

    /** Shifting a hash right by this much leaves the number of its bucket. */
    private final int shift;

    /**
     * The links of the chains: first one for each row, and then one for each bucket. A chain is a circle that passes
     * through its bucket, so a listed word can walk its whole chain from its own row, with no hashing. A link holds the
     * distance to the next one. An empty bucket, which leads to itself, thus holds 0 and needs no setting up.
     */
    private final int[] links;

    private final int firstBucket;

    /**
     * @param packed the words, in {@code width} longs each
     * @param maskedPart which of those longs has the bits of {@code mask} left out of the key
     * @param firstWord the number of the word in row 0
     */
    GroupTable(long[] packed, int width, int maskedPart, long mask, int firstWord) {
        this.packed = packed;
        this.width = width;
        this.maskedPart = maskedPart;
        this.keptBits = ~mask;
        this.firstWord = firstWord;
        firstBucket = packed.length / width;
        int buckets = buckets(firstBucket, width);
        shift = Integer.numberOfLeadingZeros(buckets - 1);

        links = new int[firstBucket + buckets];
    }

    /**
     * A power of two, and at least 2. A chain holds one or two rows on average. Words of several longs get more
     * buckets, because each row of a chain takes longer to compare.
     */
    private static int buckets(int rows, int width) {
        return Integer.highestOneBit(Math.max(2, width == 1 ? rows : rows + rows / 2));
    }

    static long bytes(int rows, int width) {
        return (long) Integer.BYTES * (rows + buckets(rows, width));
    }

    void addRows(int rows) {
        hashRows(rows);
        for (int row = 0; row < rows; row++) {
            link(row, bucket(links[row]));
        }
    }

    /**
     * Adds each row whose key is new, moves it up over any duplicates before it, and returns how many rows are left.
     * Each bucket has a small Bloom filter, which shows for most keys that they are new, so that the chain need not be
     * walked.
     *
     * @param entries a number for each row, which moves with it
     * @param firstOf chooses which of two numbers stays if their rows are equal
     */
    int addDistinctRows(int[] entries, IntBinaryOperator firstOf) {
        hashRows(firstBucket);
        int[] filters = new int[links.length - firstBucket];
        int count = 0;
        for (int row = 0; row < firstBucket; row++) {
            int hash = links[row];
            // The key's two bits in the filter. A shift uses only the lowest five bits of its distance.
            int bits = 1 << hash | 1 << (hash >>> 5);
            boolean mayBePresent = (filters[hash >>> shift] & bits) == bits;
            int twin = mayBePresent ? firstMatch(bucket(hash), packed, row * width) : WordGraph.NONE;
            if (twin == WordGraph.NONE) {
                filters[hash >>> shift] |= bits;
                entries[count] = entries[row];
                moveUp(row, count);
                link(count++, bucket(hash));
            } else {
                entries[twin] = firstOf.applyAsInt(entries[twin], entries[row]);
            }
        }
        return count;
    }

    private void moveUp(int row, int to) {
        // Most words take one long, and need no call.
        if (width == 1) {
            packed[to] = packed[row];
        } else {
            System.arraycopy(packed, row * width, packed, to * width, width);
        }
    }

    /**
     * Puts each row's hash where its link will be. Indexing a caller's list is mostly hashing, and in a loop of its own
     * the processor works on many hashes at once.
     */
    private void hashRows(int rows) {
        // Most words take one long, and have a simpler loop.
        for (int row = 0; width == 1 && row < rows; row++) {
            links[row] = (int) (mix(packed[row] & keptBits) >>> Integer.SIZE);
        }
        for (int row = 0; width > 1 && row < rows; row++) {
            links[row] = hash(packed, row * width);
        }
    }

    /** The number of some word that has the key of this packed word, or {@link WordGraph#NONE}. */
    int find(long[] word) {
        int row = firstMatch(bucket(hash(word, 0)), word, 0);
        return row < 0 ? WordGraph.NONE : firstWord + row;
    }

    /** Adds every word that has the key of this packed word. */
    void addMatches(long[] word, IntList out) {
        int member = find(word);
        if (member != WordGraph.NONE) {
            out.add(member);
            addOthers(member, out);
        }
    }

    /** Adds the other words that have a listed word's key. */
    void addOthers(int word, IntList out) {
        int own = word - firstWord;
        // The processor cannot guess which rows match. So this writes every row, and counts only those that do.
        for (int row = next(own); width == 1 && row != own; row = next(row)) {
            int oneIfRow = (row - firstBucket) >>> 31;
            long difference = (packed[row * oneIfRow] ^ packed[own]) & keptBits;
            int oneIfEqual = Long.numberOfLeadingZeros(difference) / Long.SIZE;
            out.makeRoom(1);
            out.items[out.size] = firstWord + row;
            out.size += oneIfRow & oneIfEqual;
        }
        for (int row = next(own); width > 1 && row != own; row = next(row)) {
            if (row < firstBucket && matches(row, packed, own * width)) {
                out.add(firstWord + row);
            }
        }
    }

    private void link(int row, int bucket) {
        links[row] = next(bucket) - row;
        links[bucket] = row - bucket;
    }

    private int next(int rowOrBucket) {
        return rowOrBucket + links[rowOrBucket];
    }

    private int firstMatch(int bucket, long[] words, int at) {
        for (int row = next(bucket); row != bucket; row = next(row)) {
            if (matches(row, words, at)) {
                return row;
            }
        }
        return WordGraph.NONE;
    }

    private boolean matches(int row, long[] words, int at) {
        long difference = (packed[row * width + maskedPart] ^ words[at + maskedPart]) & keptBits;
        for (int part = 0; width > 1 && part < width && difference == 0; part++) {
            difference = part == maskedPart ? 0 : packed[row * width + part] ^ words[at + part];
        }
        return difference == 0;
    }

    private int hash(long[] words, int at) {
        long hash = mix(words[at + maskedPart] & keptBits);
        for (int part = 0; width > 1 && part < width; part++) {
            hash = part == maskedPart ? hash : mix(Long.rotateLeft(hash, 29) ^ words[at + part]);
        }
        return (int) (hash >>> Integer.SIZE);
    }

    private int bucket(int hash) {
        return firstBucket + (hash >>> shift);
    }

    /** With one multiplication alone, an unlucky seed would put a regular list, such as 000 to 999, in few buckets. */
    private static long mix(long bits) {
        long product = bits * SEED;
        return (product ^ (product >>> 32)) * MULTIPLIER;
    }
}
