package io.wordladder.words;

import java.util.Arrays;
import java.util.stream.IntStream;

/** Splits normalised words into letters, and gives each letter a number. A letter is one code point. */
public final class Alphabet {
    public static final Alphabet CODE_POINTS = new Alphabet();

    /** Every letter's number fits in this many bits, and is less than the highest value that they can hold. */
    public static final int BITS_PER_LETTER = 21;

    /** A part of a word's text, by char index. */
    public record Span(int from, int to) {}

    private Alphabet() {}

    public int length(String word) {
        return word.codePointCount(0, word.length());
    }

    public int[] letters(String word) {
        int[] letters = new int[length(word)];
        writeLetters(word, letters);
        return letters;
    }

    /** Fills an array of the word's length, so that a long list needs no new array for each word. */
    public void writeLetters(String word, int[] letters) {
        boolean charEach = word.length() == letters.length;
        for (int position = 0, i = 0; position < letters.length; position++) {
            letters[position] = charEach ? word.charAt(position) : word.codePointAt(i);
            i += Character.charCount(letters[position]);
        }
    }

    /** The letters in one long, a byte each from the lowest up, or -1 if they may not fit. This is only a short cut. */
    public long inBytes(String word) {
        long bytes = 0;
        int highest = word.length() > Long.BYTES ? 0xFF : 0;
        for (int i = Math.min(word.length(), Long.BYTES) - 1; i >= 0; i--) {
            highest |= word.charAt(i);
            bytes = bytes << Byte.SIZE | word.charAt(i);
        }
        return highest < 0xFF ? bytes : -1;
    }

    /** The part of the word that a move from {@code previous} put there. It is empty if the move removed a letter. */
    public Span changedPart(String previous, String word) {
        int[] old = letters(previous);
        int[] letters = letters(word);
        int from = Arrays.mismatch(old, letters);
        if (from < 0 || letters.length < old.length) {
            return new Span(0, 0);
        }
        int to = letters.length > old.length ? from + 1 : letters.length;
        while (letters.length == old.length && letters[to - 1] == old[to - 1]) {
            to--;
        }
        // An accent or vowel sign is drawn with its base letter, and must not be parted from it.
        while (from > 0 && Words.isMark(letters[from])) {
            from--;
        }
        while (to < letters.length && Words.isMark(letters[to])) {
            to++;
        }
        return new Span(word.offsetByCodePoints(0, from), word.offsetByCodePoints(0, to));
    }

    /** The number of positions at which two words of one length differ. */
    public static int differing(int[] a, int[] b) {
        return (int) IntStream.range(0, a.length).filter(i -> a[i] != b[i]).count();
    }

    /** A sorted copy of the letters, which is the same for all anagrams of a word. */
    public static int[] sorted(int[] letters) {
        int[] sorted = letters.clone();
        Arrays.sort(sorted);
        return sorted;
    }
}
