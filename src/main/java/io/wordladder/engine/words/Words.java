package io.wordladder.engine.words;

import java.util.Comparator;

/** What holds for words in every {@link Language}. */
public final class Words {
    /** The highest that a limit on a word's letters may be set. */
    public static final int MAX_LENGTH = 1000;

    /** No word takes more chars than this for each of its letters, even with every accent typed apart. */
    public static final int MAX_CHARS_PER_LETTER = 8;

    /** The order of code points. {@link String#compareTo} differs from it beyond U+FFFF. */
    public static final Comparator<String> ALPHABETICAL = Words::compare;

    private Words() {}

    /** Normalises a name, a label or a word that has no language. */
    public static String normalize(String text) {
        return Language.NONE.normalize(text, MAX_LENGTH);
    }

    /** A name, normalised and without its spaces and punctuation. */
    public static String bare(String name) {
        return normalize(name).replaceAll("[^\\p{L}\\p{M}\\p{N}]", "");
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

    /** Trims a title or a clue, and makes each run of white space within it one space. */
    public static String oneLine(String text) {
        return trim(text.replaceAll("\\s+", " "));
    }

    /** False for control characters, and for those that XML cannot hold. */
    public static boolean isPrintable(int codePoint) {
        boolean loneSurrogate = codePoint >= Character.MIN_SURROGATE && codePoint <= Character.MAX_SURROGATE;
        return !Character.isISOControl(codePoint) && !loneSurrogate && codePoint != 0xFFFE && codePoint != 0xFFFF;
    }

    private static int compare(String a, String b) {
        return compare(a, 0, a.length(), b, 0, b.length());
    }

    /** Compares a part of one text with a part of another, by code point. */
    static int compare(String a, int aFrom, int aTo, String b, int bFrom, int bTo) {
        int shared = Math.min(aTo - aFrom, bTo - bFrom);
        for (int i = 0; i < shared; i++) {
            if (a.charAt(aFrom + i) != b.charAt(bFrom + i)) {
                return a.codePointAt(aFrom + i) - b.codePointAt(bFrom + i);
            }
        }
        return (aTo - aFrom) - (bTo - bFrom);
    }

    /** Whether the text is ASCII with no capital, space or control character. */
    public static boolean isLowerCaseAscii(String text) {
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
