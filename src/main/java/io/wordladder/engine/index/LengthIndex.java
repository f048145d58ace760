package io.wordladder.engine.index;

import io.wordladder.engine.model.Budget;
import io.wordladder.engine.words.Alphabet;
import io.wordladder.engine.words.WordList;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * The distinct words of one length, indexed by group. A group is a set of words that are all neighbours of each
 * other: those that match {@code h*t}, or the anagrams of {@code stop}. A word's groups are numbered by the position
 * of the blank, from 0. The group of its anagrams comes last, so its number is the word's length.
 */
final class LengthIndex {
    final int length;
    final int firstWord;

    /** The number of distinct words. Their numbers follow on from {@code firstWord}. */
    final int size;

    /** For each word, its entry in the list that it came from. */
    private final int[] entries;

    private final int firstMembership;
    private final Packing packing;
    private final long[] packed;
    private final GroupTable wholeWords;
    private final GroupTable[] groups;

    /**
     * @param entries the list's entries of one length, in the order in which they are to be numbered. The array is
     *     taken over, and may name a word more than once.
     * @param previous the index of the next shorter words, whose numbers come before these
     */
    LengthIndex(
            WordList list,
            int[] entries,
            Alphabet alphabet,
            @Nullable LengthIndex previous,
            boolean anagrams,
            Budget budget) {
        this.entries = entries;
        firstWord = previous == null ? 0 : previous.endWord();
        firstMembership = previous == null ? 0 : previous.endMembership();
        length = list.length(entries[0]);
        Packing narrow = new Packing(length, Packing.NARROW);
        long[] narrowWords = narrow.packAll(list, entries, alphabet, budget);
        packing = narrowWords.length > 0 ? narrow : new Packing(length, Packing.WIDE);
        packed = narrowWords.length > 0 ? narrowWords : packing.packAll(list, entries, alphabet, budget);

        groups = new GroupTable[length + (anagrams ? 1 : 0)];
        budget.reserve((groups.length + 1) * GroupTable.bytes(entries.length, packing.width));
        wholeWords = new GroupTable(packed, packing.width, 0, 0, firstWord);
        // Where entries spell the same letters differently, the alphabetically first spelling stays.
        size = wholeWords.addDistinctRows(entries, (entry, other) -> list.compare(entry, other) <= 0 ? entry : other);
        for (int group = 0; group < groups.length; group++) {
            groups[group] = group < length
                    ? new GroupTable(packed, packing.width, packing.partOf(group), packing.maskOf(group), firstWord)
                    : new GroupTable(packSortedLetters(budget), packing.width, 0, 0, firstWord);
            groups[group].addRows(size);
            budget.spend(packed.length);
        }
    }

    private long[] packSortedLetters(Budget budget) {
        long[] sorted = packing.newArray(size, budget);
        int[] letters = new int[length];
        for (int row = 0; row < size; row++) {
            readLetters(firstWord + row, letters);
            Arrays.sort(letters);
            packing.write(letters, sorted, row * packing.width);
        }
        return sorted;
    }

    /** The number after that of the last word. */
    int endWord() {
        return firstWord + size;
    }

    /** Those of some sorted word numbers that have this length. */
    int[] among(int[] sorted) {
        int from = Arrays.binarySearch(sorted, firstWord);
        int to = Arrays.binarySearch(sorted, endWord());
        return Arrays.copyOfRange(sorted, from < 0 ? ~from : from, to < 0 ? ~to : to);
    }

    int endMembership() {
        return firstMembership + (length + 1) * size;
    }

    /** A word's entry in the list that it came from. */
    int entry(int word) {
        return entries[word - firstWord];
    }

    /** The number of the word with these letters, or {@link WordGraph#NONE}. */
    int find(int[] letters) {
        return wholeWords.find(packing.pack(letters));
    }

    /** Whether its words are stored as {@link Alphabet#inBytes} gives them, and can be found that way. */
    boolean holdsBytes() {
        return packing.isBytes;
    }

    int find(long bytes) {
        return wholeWords.find(new long[] {bytes});
    }

    int[] letters(int word) {
        int[] letters = new int[length];
        readLetters(word, letters);
        return letters;
    }

    private void readLetters(int word, int[] letters) {
        for (int position = 0; position < length; position++) {
            letters[position] = letter(word, position);
        }
    }

    /** The index of this (word, group) pair in the bit set of opened groups. */
    int membership(int word, int group) {
        return firstMembership + group * size + word - firstWord;
    }

    /** Adds the other members of one of a listed word's groups. */
    void addOthers(int word, int group, IntList out) {
        groups[group].addOthers(word, out);
    }

    /** Adds the members of a group that a word with these letters would be in, whether it is listed or not. */
    void addGroup(int[] letters, int group, IntList out) {
        groups[group].addMatches(packing.pack(group < length ? letters : Alphabet.sorted(letters)), out);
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
                int found = find(rest);
                if (found != WordGraph.NONE) {
                    out.add(found);
                }
            }
        }
    }

    /** Adds the words that have these letters and one more. For "at", they are the groups at*, a*t and *at. */
    void addLonger(int[] letters, IntList out) {
        int[] gapped = Arrays.copyOf(letters, length);
        for (int gap = length - 1; gap >= 0; gap--) {
            int from = out.size;
            addGroup(gapped, gap, out);
            if (gap > 0) {
                int added = gap;
                // An added letter that repeats the one before it is found again at the next gap.
                out.removeIf(from, word -> letter(word, added) == letter(word, added - 1));
                gapped[gap] = letters[gap - 1];
            }
        }
    }

    private int letter(int word, int position) {
        return packing.letter(packed, (word - firstWord) * packing.width, position);
    }
}
