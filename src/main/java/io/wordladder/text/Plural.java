package io.wordladder.text;

/** Writes a number with its noun: 1 letter, 2 letters. */
public final class Plural {
    private Plural() {}

    public static String of(long count, String noun) {
        return of(count, noun, noun + "s");
    }

    public static String of(long count, String one, String several) {
        return count + " " + (count == 1 ? one : several);
    }
}
