package io.wordladder.guard;

/** Makes anyone's text safe to put in a message or a log line. */
public final class Quote {
    private static final int LONGEST = 40;

    private Quote() {}

    /** The start of the text in quotes, with a question mark for each character that is not printable. */
    public static String of(String text) {
        boolean tooLong = text.codePointCount(0, text.length()) > LONGEST;
        return "'" + printable(tooLong ? text.substring(0, text.offsetByCodePoints(0, LONGEST)) + "..." : text) + "'";
    }

    /** The whole text, with a question mark for each character that is not printable. */
    public static String printable(String text) {
        StringBuilder shown = new StringBuilder();
        text.codePoints().forEach(c -> shown.appendCodePoint(isPrintable(c) ? c : '?'));
        return shown.toString();
    }

    /** False for control characters, and for those that XML cannot hold. */
    public static boolean isPrintable(int codePoint) {
        boolean loneSurrogate = codePoint >= Character.MIN_SURROGATE && codePoint <= Character.MAX_SURROGATE;
        return !Character.isISOControl(codePoint) && !loneSurrogate && codePoint != 0xFFFE && codePoint != 0xFFFF;
    }
}
