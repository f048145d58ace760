package io.wordladder.index;

import io.wordladder.guard.Budget;
import io.wordladder.words.Alphabet;
import io.wordladder.words.Words;
import java.util.Arrays;

/**
 * The distinct words of one length, indexed by group. A group is a set of words that are all neighbours of each
 * other: those that match {@code h*t}, or the anagrams of {@code stop}. A word's groups are numbered by the position
 * of the blank, from 0. The group of its anagrams comes last, so its number is the word's length.
 */
final class LengthIndex {
    final int length;
    final int firstWord;

    /** The distinct words. Their numbers follow on from {@code firstWord}. */
    final String[] words;

    private final int firstMembership;
    private final Packing packing;
    private final long[] packed;
    private final GroupTable wholeWords;
    private final GroupTable[] groups;

    /** Takes over an array of words of one length, which may repeat. Their order decides their numbers. */
    LengthIndex(
            String[] entries, Alphabet alphabet, int firstWord, int firstMembership, boolean anagrams, Budget budget) {
        this.firstWord = firstWord;
        this.firstMembership = firstMembership;
        length = alphabet.language().length(entries[0]);
        Packing narrow = new Packing(length, Packing.NARROW);
        long[] narrowWords = packAll(narrow, entries, alphabet, budget);
        packing = narrowWords.length > 0 ? narrow : new Packing(length, Packing.WIDE);
        packed = narrowWords.length > 0 ? narrowWords : packAll(packing, entries, alphabet, budget);

        groups = new GroupTable[length + (anagrams ? 1 : 0)];
        budget.reserve(GroupTable.bytes(entries.length) * (groups.length + 1));
        wholeWords = new GroupTable(packed, packing.width, 0, 0, firstWord);
        words = removeDuplicates(entries);
        for (int group = 0; group < groups.length; group++) {
            groups[group] = group < length
                    ? new GroupTable(packed, packing.width, packing.partOf(group), packing.maskOf(group), firstWord)
                    : new GroupTable(packSortedLetters(budget), packing.width, 0, 0, firstWord);
            groups[group].addRows(words.length);
            budget.spend((long) words.length * packing.width);
        }
    }

    /** Returns an empty array if some letter does not fit this packing. */
    private long[] packAll(Packing attempt, String[] entries, Alphabet alphabet, Budget budget) {
        budget.reserve((long) Long.BYTES * entries.length * attempt.width);
        long[] all = new long[entries.length * attempt.width];
        int[] letters = new int[length];
        for (int row = 0; row < entries.length; row++) {
            if (!attempt.isBytes || (all[row] = alphabet.inBytes(entries[row])) == -1) {
                alphabet.learnAndWrite(entries[row], letters, budget);
                if (!attempt.write(letters, all, row * attempt.width)) {
                    return new long[0];
                }
            }
        }
        budget.spend((long) entries.length * length);
        return all;
    }

    /**
     * Fills the table of whole words, moving the packed ones up over any duplicates, and returns those that are left.
     * Where entries spell the same letters differently, the alphabetically first spelling stays.
     */
    private String[] removeDuplicates(String[] entries) {
        int count = 0;
        for (int row = 0; row < entries.length; row++) {
            if (count < row) {
                entries[count] = entries[row];
                System.arraycopy(packed, row * packing.width, packed, count * packing.width, packing.width);
            }
            int twin = wholeWords.addIfAbsent(count);
            if (twin == WordGraph.NONE) {
                count++;
            } else if (Words.ALPHABETICAL.compare(entries[count], entries[twin]) < 0) {
                entries[twin] = entries[count];
            }
        }
        return count == entries.length ? entries : Arrays.copyOf(entries, count);
    }

    private long[] packSortedLetters(Budget budget) {
        budget.reserve((long) Long.BYTES * words.length * packing.width);
        long[] sorted = new long[words.length * packing.width];
        for (int row = 0; row < words.length; row++) {
            packing.write(Alphabet.sorted(letters(firstWord + row)), sorted, row * packing.width);
            budget.spend(length);
        }
        return sorted;
    }

    /** About how much heap this holds with anagrams, counting the text of its words. */
    long bytes() {
        return 2L * Long.BYTES * packed.length
                + GroupTable.bytes(words.length) * (groups.length + 1)
                + (48L + 2L * length) * words.length;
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
        for (int position = 0; position < length; position++) {
            letters[position] = letter(word, position);
        }
        return letters;
    }

    /** A number that stands for this word being in this group, and for nothing else in the graph. */
    int membership(int word, int group) {
        return firstMembership + group * words.length + word - firstWord;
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
