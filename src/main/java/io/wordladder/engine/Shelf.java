package io.wordladder.engine;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * The words of one length, one to a row, indexed by group. A group is a set of words that are all
 * neighbours of each other: those that match {@code h*t}, or the anagrams of {@code stop}.
 *
 * <p>There is a hash table for each blanked position, one for whole words and one for anagrams.
 * Adding a word only chains it into a bucket of each. Letters are compared when a search opens the
 * bucket, so the many groups that no search reaches cost next to nothing.
 */
final class Shelf {

    private final int length;
    private final int capacity;
    private final int firstWord;
    private final int firstGroup;
    private final boolean anagrams;

    /** The letters of each row, one row after another. */
    private final int[] letters;

    /** For each table and bucket, the first row of its chain, plus 1; so 0 is an empty chain. */
    private final int[] first;

    /** For each table and row, the next row of its chain, plus 1. */
    private final int[] next;

    private int size;

    /** Words are numbered from {@code firstWord}, and groups from {@code firstGroup}. */
    Shelf(int length, int capacity, int firstWord, int firstGroup, boolean anagrams) {
        this.length = length;
        this.capacity = capacity;
        this.firstWord = firstWord;
        this.firstGroup = firstGroup;
        this.anagrams = anagrams;
        letters = new int[capacity * length];
        first = new int[capacity * (length + (anagrams ? 2 : 1))];
        next = new int[first.length];
    }

    static long bytes(int length, int capacity) {
        return (long) capacity * Integer.BYTES * (length + 2 * (length + 2));
    }

    int firstWord() {
        return firstWord;
    }

    int size() {
        return size;
    }

    int groupNumbers() {
        return next.length;
    }

    /** Adds a word unless it is here already, and returns its number. */
    int add(String word) {
        int from = size * length;
        Words.copyLetters(word, letters, from);
        long hash = Spelling.hash(letters, from, length);
        int known = find(letters, from, hash);
        if (known != WordGraph.NONE) {
            return known;
        }
        for (int blank = 0; blank < length; blank++) {
            chain(blank, hash - Spelling.term(letters[from + blank], blank));
        }
        chain(length, hash);
        if (anagrams) {
            chain(length + 1, Spelling.anagramHash(letters, from, length));
        }
        return firstWord + size++;
    }

    int find(Spelling spelling) {
        return find(spelling.letters, 0, spelling.hash);
    }

    Spelling spelling(int word) {
        return new Spelling(lettersOf(word - firstWord));
    }

    int letter(int word, int position) {
        return letters[(word - firstWord) * length + position];
    }

    /** Adds the words that match everywhere but at {@code blank}, unless that group was opened before. */
    void addMatches(Spelling spelling, int blank, @Nullable OpenedGroups opened, IntList out) {
        long hash = spelling.hash - Spelling.term(spelling.letters[blank], blank);
        int sizeBefore = out.size;
        for (int row = firstRow(blank, hash); row >= 0; row = nextRow(blank, row)) {
            if (matches(row, spelling.letters, 0, blank)) {
                if (out.size == sizeBefore && wasOpened(opened, blank, row)) {
                    return;
                }
                out.add(firstWord + row);
            }
        }
    }

    /** Adds the words made of the same letters, unless that group was opened before. */
    void addAnagrams(Spelling spelling, @Nullable OpenedGroups opened, IntList out) {
        int table = length + 1;
        long hash = Spelling.anagramHash(spelling.letters, 0, length);
        int[] sorted = Spelling.sort(spelling.letters.clone());
        int sizeBefore = out.size;
        for (int row = firstRow(table, hash); row >= 0; row = nextRow(table, row)) {
            if (Spelling.anagramHash(letters, row * length, length) == hash
                    && Arrays.equals(sorted, Spelling.sort(lettersOf(row)))) {
                if (out.size == sizeBefore && wasOpened(opened, table, row)) {
                    return;
                }
                out.add(firstWord + row);
            }
        }
    }

    /** A group goes by the number of its first row in its table. */
    private boolean wasOpened(@Nullable OpenedGroups opened, int table, int firstRow) {
        return opened != null && !opened.add(firstGroup + table * capacity + firstRow);
    }

    private int find(int[] wanted, int from, long hash) {
        for (int row = firstRow(length, hash); row >= 0; row = nextRow(length, row)) {
            if (matches(row, wanted, from, length)) {
                return firstWord + row;
            }
        }
        return WordGraph.NONE;
    }

    private boolean matches(int row, int[] wanted, int from, int blank) {
        int start = row * length;
        for (int position = 0; position < length; position++) {
            if (letters[start + position] != wanted[from + position] && position != blank) {
                return false;
            }
        }
        return true;
    }

    private int[] lettersOf(int row) {
        return Arrays.copyOfRange(letters, row * length, (row + 1) * length);
    }

    private void chain(int table, long hash) {
        int bucket = bucket(table, hash);
        next[table * capacity + size] = first[bucket];
        first[bucket] = size + 1;
    }

    private int firstRow(int table, long hash) {
        return first[bucket(table, hash)] - 1;
    }

    private int nextRow(int table, int row) {
        return next[table * capacity + row] - 1;
    }

    private int bucket(int table, long hash) {
        return table * capacity + (int) (((Spelling.mix(hash) >>> 32) * capacity) >>> 32);
    }
}
