package io.wordladder.engine;

import java.text.Normalizer;
import java.util.Arrays;
import java.util.Comparator;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** What a word is: trimmed, lower-case text in NFC, whose letters are its code points. */
public final class Words {

    /** The highest that a limit on a word's letters may be set. */
    public static final int MAX_LENGTH = 1000;

    /** No letter takes more chars than this to type, even with every accent apart. */
    public static final int MAX_CHARS_PER_LETTER = 8;

    public static final int EVERYDAY = 1;
    public static final int OBSCURE = 5;

    /** Code point order, which {@link String#compareTo} is not. */
    public static final Comparator<String> ALPHABETICAL = Words::compare;

    private Words() {}

    public static String normalize(String text) {
        return normalize(text, MAX_LENGTH);
    }

    /** Text far longer than {@code maxLength} is only trimmed: it is no word in any form. */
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

    /** Says why normalised text cannot be a word, to follow the name of its field or line; null if it can. */
    public static @Nullable String flaw(String word, int maxLength) {
        if (word.length() > maxLength && length(word) > maxLength) {
            return "has " + length(word) + " letters, past the word-length limit of " + maxLength;
        }
        for (int i = 0; i < word.length(); ) {
            int letter = word.codePointAt(i);
            if (isForbidden(letter)) {
                return String.format(Locale.ROOT, "holds U+%04X, which cannot be part of a word", letter);
            }
            i += Character.charCount(letter);
        }
        return null;
    }

    /** A short piece of anyone's text in quotes, safe to put in a message or a log line. */
    public static String quote(String text) {
        int shown = 40;
        StringBuilder quoted = new StringBuilder("'");
        text.codePoints().limit(shown).forEach(letter -> quoted.appendCodePoint(isForbidden(letter) ? '?' : letter));
        return quoted.append(length(text) > shown ? "...'" : "'").toString();
    }

    public static int length(String word) {
        return word.codePointCount(0, word.length());
    }

    /** The number of positions at which two words of one length differ. */
    public static int differingLetters(String first, String second) {
        int[] a = letters(first);
        int[] b = letters(second);
        int differing = 0;
        for (int position = 0; position < a.length; position++) {
            differing += a[position] == b[position] ? 0 : 1;
        }
        return differing;
    }

    /** Whether the letter is an accent or a vowel sign, written on the letter before it. */
    public static boolean isMark(int letter) {
        int type = Character.getType(letter);
        return type == Character.NON_SPACING_MARK || type == Character.COMBINING_SPACING_MARK;
    }

    public static int[] letters(String word) {
        int[] letters = new int[length(word)];
        for (int position = 0, i = 0; position < letters.length; position++) {
            letters[position] = word.codePointAt(i);
            i += Character.charCount(letters[position]);
        }
        return letters;
    }

    static int[] sortedLetters(String word) {
        int[] letters = letters(word);
        Arrays.sort(letters);
        return letters;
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

    private static boolean isForbidden(int letter) {
        boolean loneSurrogate = letter >= Character.MIN_SURROGATE && letter <= Character.MAX_SURROGATE;
        return Character.isISOControl(letter) || loneSurrogate || letter == 0xFFFE || letter == 0xFFFF;
    }
}
