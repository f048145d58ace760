package io.wordladder.engine;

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

    boolean joins(String first, String second) {
        int[] a = Words.letters(first);
        int[] b = Words.letters(second);
        return switch (this) {
            case CHANGE -> a.length == b.length && Words.differingLetters(first, second) == 1;
            case ADD_REMOVE -> hasOneMoreLetter(a, b) || hasOneMoreLetter(b, a);
            case ANAGRAM ->
                !first.equals(second) && Arrays.equals(Words.sortedLetters(first), Words.sortedLetters(second));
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
