package io.wordladder.words;

import java.util.Arrays;
import java.util.Map;

/** A way to get from one word to the next. No two moves join the same two words. */
public enum Move {
    CHANGE,
    ADD_REMOVE,
    ANAGRAM;

    /** The moves by the names that callers use. */
    public static final Map<String, Move> BY_LABEL =
            Map.of("change", CHANGE, "add-remove", ADD_REMOVE, "anagram", ANAGRAM);

    /** Whether this move leads from one of the words to the other. Each is given by its letters. */
    public boolean joins(int[] a, int[] b) {
        return switch (this) {
            case CHANGE -> a.length == b.length && Alphabet.differing(a, b) == 1;
            case ADD_REMOVE -> hasOneMoreLetter(a, b) || hasOneMoreLetter(b, a);
            case ANAGRAM -> !Arrays.equals(a, b) && Arrays.equals(Alphabet.sorted(a), Alphabet.sorted(b));
        };
    }

    private static boolean hasOneMoreLetter(int[] longer, int[] shorter) {
        if (longer.length != shorter.length + 1) {
            return false;
        }
        int extra = Arrays.mismatch(longer, shorter);
        return Arrays.equals(longer, extra + 1, longer.length, shorter, extra, shorter.length);
    }
}
