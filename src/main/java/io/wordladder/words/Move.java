package io.wordladder.words;

import java.util.Arrays;

/** A way to get from one word to the next. No two moves join the same two words. */
public enum Move {
    CHANGE("change"),
    ADD_REMOVE("add-remove"),
    ANAGRAM("anagram");

    private final String label;

    Move(String label) {
        this.label = label;
    }

    /** The name that callers use. */
    public String label() {
        return label;
    }

    /** Whether this move leads from one of the words to the other. Each is given by its letters. */
    public boolean joins(int[] a, int[] b) {
        return switch (this) {
            case CHANGE -> a.length == b.length && Letters.differing(a, b) == 1;
            case ADD_REMOVE -> hasOneMoreLetter(a, b) || hasOneMoreLetter(b, a);
            case ANAGRAM -> !Arrays.equals(a, b) && Arrays.equals(Letters.sorted(a), Letters.sorted(b));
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
