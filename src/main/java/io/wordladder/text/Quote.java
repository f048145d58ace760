package io.wordladder.text;

import io.wordladder.engine.words.Words;

/** Makes anyone's text safe to put in a message or a log line. */
public final class Quote {
    private static final int LONGEST = 40;

    private Quote() {}

    /** The start of the text in quotes, with a question mark for each character that is not printable. */
    public static String of(String text) {
        boolean tooLong = text.codePointCount(0, text.length()) > LONGEST;
        return "'" + printable(tooLong ? text.substring(0, text.offsetByCodePoints(0, LONGEST)) + "..." : text) + "'";
    }

    /** A caller's own name for a field: as it is if it is a plain name, and else in quotes. */
    public static String ifOdd(String name) {
        return name.matches("[\\w-]{1,40}") ? name : of(name);
    }

    /** The whole text, with a question mark for each character that is not printable. */
    public static String printable(String text) {
        StringBuilder shown = new StringBuilder();
        text.codePoints().forEach(c -> shown.appendCodePoint(Words.isPrintable(c) ? c : '?'));
        return shown.toString();
    }
}
