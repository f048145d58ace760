package io.wordladder.picture;

import io.wordladder.engine.Words;
import java.util.Arrays;

/** Turns words into SVG text: escaped, measured, and with the letters that a move changed marked. */
final class Lettering {

    /** Widths in pixels, at the picture's font size. The reader's fonts are unknown, so these are generous. */
    private static final int NARROW = 10;

    private static final int WIDE = 17;

    /** Latin, Greek, Cyrillic and Armenian end here. Monospaced fonts seldom hold the scripts after them. */
    private static final int END_OF_NARROW_SCRIPTS = 0x590;

    private Lettering() {}

    static int width(String text) {
        return text.codePoints()
                .map(letter -> letter < END_OF_NARROW_SCRIPTS || isLatin(letter) ? NARROW : WIDE)
                .sum();
    }

    /** For the content of an element. No word is ever put in an attribute. */
    static String escape(String text) {
        return text.replace("&", "&amp;").replace("<", "&lt;").replace(">", "&gt;");
    }

    /** The escaped word, with the letters that the move from {@code previous} put there in a tspan. */
    static String marked(String previous, String word) {
        int[] old = Words.letters(previous);
        int[] letters = Words.letters(word);
        int from = Arrays.mismatch(old, letters);
        if (from < 0 || letters.length < old.length) {
            return escape(word);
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
        return part(letters, 0, from) + "<tspan>" + part(letters, from, to) + "</tspan>"
                + part(letters, to, letters.length);
    }

    private static String part(int[] letters, int from, int to) {
        return escape(new String(letters, from, to - from));
    }

    private static boolean isLatin(int letter) {
        return letter < 0x2000 && Character.UnicodeScript.of(letter) == Character.UnicodeScript.LATIN;
    }
}
