package io.wordladder.guard;

/** Makes anyone's text safe to put in a message or a log line. */
public final class Quote {
    private static final int LONGEST = 40;

    private Quote() {}

    /** The start of the text in quotes, with a question mark for each character that is not printable. */
    public static String of(String text) {
        StringBuilder quoted = new StringBuilder("'");
        text.codePoints().limit(LONGEST).forEach(c -> quoted.appendCodePoint(isPrintable(c) ? c : '?'));
        return quoted.append(text.codePointCount(0, text.length()) > LONGEST ? "...'" : "'")
                .toString();
    }

    /** False for control characters, and for those that XML cannot hold. */
    public static boolean isPrintable(int codePoint) {
        boolean loneSurrogate = codePoint >= Character.MIN_SURROGATE && codePoint <= Character.MAX_SURROGATE;
        return !Character.isISOControl(codePoint) && !loneSurrogate && codePoint != 0xFFFE && codePoint != 0xFFFF;
    }
}
