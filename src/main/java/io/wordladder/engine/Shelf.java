package io.wordladder.engine;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * The distinct words of one length, one to a row, indexed by group. A group is a set of words that are
 * all neighbours of each other: those that match {@code h*t}, or the anagrams of {@code stop}. A word
 * has a group for each position, numbered from 0, and then the group of its anagrams.
 */
final class Shelf {

    final int length;
    final int firstWord;
    final int size;

    private final Packing packing;
    private final long[] cells;

    private final GroupTable wholeWords;
    private final GroupTable[] groups;

    /** Indexes {@code count} of the words, from {@code firstWord} on, and moves them up over any duplicates. */
    Shelf(String[] words, int firstWord, int count, int firstPlace, boolean anagrams, Budget budget) {
        this.firstWord = firstWord;
        length = Words.length(words[firstWord]);
        Packing narrow = new Packing(length, Packing.NARROW);
        long[] narrowCells = packAll(narrow, words, count, budget);
        packing = narrowCells.length > 0 ? narrow : new Packing(length, Packing.WIDE);
        cells = narrowCells.length > 0 ? narrowCells : packAll(packing, words, count, budget);
        wholeWords = new GroupTable(cells, packing.width, 0, 0, firstWord, 0);
        size = dropDuplicates(words, count);

        groups = new GroupTable[length + (anagrams ? 1 : 0)];
        budget.reserve(GroupTable.bytes(count) * (groups.length + 1));
        for (int group = 0; group < groups.length; group++) {
            int firstOfTable = firstPlace + group * count;
            groups[group] = group < length
                    ? new GroupTable(
                            cells, packing.width, packing.cellOf(group), packing.maskOf(group), firstWord, firstOfTable)
                    : new GroupTable(sortLetters(words, budget), packing.width, 0, 0, firstWord, firstOfTable);
            groups[group].addRows(size);
            budget.spend((long) size * packing.width);
        }
    }

    /** Returns no cells if some letter does not fit. */
    private long[] packAll(Packing attempt, String[] words, int count, Budget budget) {
        budget.reserve((long) Long.BYTES * count * attempt.width);
        long[] packed = new long[count * attempt.width];
        for (int row = 0; row < count; row++) {
            if (!attempt.pack(words[firstWord + row], packed, row * attempt.width)) {
                return new long[0];
            }
        }
        budget.spend((long) count * length);
        return packed;
    }

    private int dropDuplicates(String[] words, int count) {
        int kept = 0;
        for (int row = 0; row < count; row++) {
            if (kept < row) {
                words[firstWord + kept] = words[firstWord + row];
                System.arraycopy(cells, row * packing.width, cells, kept * packing.width, packing.width);
            }
            kept += wholeWords.addIfAlone(kept) ? 1 : 0;
        }
        return kept;
    }

    /** Each row's letters in order, which anagrams share. */
    private long[] sortLetters(String[] words, Budget budget) {
        budget.reserve((long) Long.BYTES * size * packing.width);
        long[] sorted = new long[size * packing.width];
        for (int row = 0; row < size; row++) {
            packing.pack(Words.sortedLetters(words[firstWord + row]), sorted, row * packing.width);
            budget.spend(length);
        }
        return sorted;
    }

    /** With anagrams, whose sorted letters take as much as the words do. */
    long bytes() {
        return 2L * Long.BYTES * cells.length + GroupTable.bytes(size) * (groups.length + 1);
    }

    int find(String word) {
        long[] spelling = new long[packing.width];
        packing.pack(word, spelling, 0);
        return wholeWords.find(spelling);
    }

    /** Adds the other members of one of a listed word's groups, unless one of them has opened it before. */
    void addGroup(int word, int group, @Nullable OpenedGroups opened, IntList out) {
        groups[group].addOthers(word, opened, out);
    }

    /** Adds the members of one of an unlisted word's groups. */
    void addGroup(String word, int group, IntList out) {
        int[] letters = group < length ? Words.letters(word) : Words.sortedLetters(word);
        groups[group].addGroup(packing.pack(letters), out);
    }

    /** Adds the words that are left when one of these letters is removed. */
    void addShorter(int[] letters, IntList out) {
        int[] rest = Arrays.copyOfRange(letters, 1, letters.length);
        for (int removed = 0; removed < letters.length; removed++) {
            // Removing either o of "too" gives the same word, so only the first is tried.
            if (removed == 0 || letters[removed] != letters[removed - 1]) {
                if (removed > 0) {
                    rest[removed - 1] = letters[removed - 1];
                }
                int found = wholeWords.find(packing.pack(rest));
                if (found != WordGraph.NONE) {
                    out.add(found);
                }
            }
        }
    }

    /** Adds the words that are these letters with one more: each matches them with a blank put in somewhere. */
    void addLonger(int[] letters, IntList out) {
        int[] gapped = Arrays.copyOf(letters, length);
        for (int gap = length - 1; gap >= 0; gap--) {
            int from = out.size;
            groups[gap].addGroup(packing.pack(gapped), out);
            if (gap > 0) {
                int added = gap;
                // A letter that repeats the one before it is found again at the next gap.
                out.removeIf(from, word -> letter(word, added) == letter(word, added - 1));
                gapped[gap] = letters[gap - 1];
            }
        }
    }

    private int letter(int word, int position) {
        return packing.letter(cells, (word - firstWord) * packing.width, position);
    }
}
