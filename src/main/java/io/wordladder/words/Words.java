package io.wordladder.words;

import io.wordladder.guard.Quote;
import java.text.Normalizer;
import java.util.Comparator;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** A word is text that has been normalised: trimmed, lower-cased and put in Unicode NFC. */
public final class Words {
    /** The highest that a limit on a word's letters may be set. */
    public static final int MAX_LENGTH = 1000;

    /** No letter takes more chars than this to type, even with every accent apart. */
    public static final int MAX_CHARS_PER_LETTER = 8;

    /** The order of code points. {@link String#compareTo} differs from it beyond U+FFFF. */
    public static final Comparator<String> ALPHABETICAL = Words::compare;

    private Words() {}

    public static String normalize(String text) {
        return normalize(text, MAX_LENGTH);
    }

    /** Text that is far longer than {@code maxLength} is only trimmed, since it cannot be a word in any form. */
    public static String normalize(String text, int maxLength) {
        if (isPlainAscii(text)) {
            return text;
        }
        String trimmed = trim(text);
        // Lower-casing and NFC can take time that grows with the square of the length.
        return trimmed.length() > maxLength * MAX_CHARS_PER_LETTER
                ? trimmed
                : Normalizer.normalize(trimmed.toLowerCase(Locale.ROOT), Normalizer.Form.NFC);
    }

    /** Removes white space, no-break spaces and byte order marks from both ends. */
    public static String trim(String text) {
        int from = 0;
        int to = text.length();
        while (from < to && isBlank(text.charAt(from))) {
            from++;
        }
        while (from < to && isBlank(text.charAt(to - 1))) {
            to--;
        }
        return text.substring(from, to);
    }

    /** Says why normalised text cannot be a word, in words that can follow its name. Returns null if it can be one. */
    public static @Nullable String flaw(String word, int maxLength) {
        int length = Alphabet.CODE_POINTS.length(word);
        if (length > maxLength) {
            return "has " + length + " letters, past the word-length limit of " + maxLength;
        }
        for (int i = 0; i < word.length(); ) {
            int letter = word.codePointAt(i);
            if (!Quote.isPrintable(letter)) {
                return String.format(Locale.ROOT, "holds U+%04X, which cannot be part of a word", letter);
            }
            i += Character.charCount(letter);
        }
        return null;
    }

    /** Whether the character is an accent or a vowel sign, written on the letter before it. */
    public static boolean isMark(int letter) {
        int type = Character.getType(letter);
        return type == Character.NON_SPACING_MARK || type == Character.COMBINING_SPACING_MARK;
    }

    private static int compare(String a, String b) {
        int shared = Math.min(a.length(), b.length());
        for (int i = 0; i < shared; i++) {
            if (a.charAt(i) != b.charAt(i)) {
                return a.codePointAt(i) - b.codePointAt(i);
            }
        }
        return a.length() - b.length();
    }

    private static boolean isPlainAscii(String text) {
        for (int i = 0; i < text.length(); i++) {
            char c = text.charAt(i);
            if (c <= ' ' || c > '~' || (c >= 'A' && c <= 'Z')) {
                return false;
            }
        }
        return true;
    }

    private static boolean isBlank(char c) {
        return Character.isWhitespace(c) || Character.isSpaceChar(c) || c == 0x85 || c == 0xFEFF;
    }
}
