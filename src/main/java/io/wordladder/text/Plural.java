package io.wordladder.text;

/** Writes a number with its noun: 1 letter, 2 letters. */
public final class Plural {
    private Plural() {}

    public static String of(long count, String noun) {
        return count + " " + noun + (count == 1 ? "" : "s");
    }
}
