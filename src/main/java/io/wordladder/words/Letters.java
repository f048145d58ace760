package io.wordladder.words;

import java.util.Arrays;

/** Operations on a word's letters, as numbered by an {@link Alphabet}. */
public final class Letters {
    private Letters() {}

    /** The number of positions at which two words of one length differ. */
    public static int differing(int[] a, int[] b) {
        int differing = 0;
        for (int position = 0; position < a.length; position++) {
            differing += a[position] == b[position] ? 0 : 1;
        }
        return differing;
    }

    /** A sorted copy, which is the same for all anagrams of a word. */
    public static int[] sorted(int[] letters) {
        int[] sorted = letters.clone();
        Arrays.sort(sorted);
        return sorted;
    }
}
