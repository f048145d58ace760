package io.wordladder.ladder.picture;

import io.wordladder.engine.words.Language;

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

    /** Escapes text for the content of an element. No word is ever put in an attribute. */
    static String escape(String text) {
        return text.replace("&", "&amp;").replace("<", "&lt;").replace(">", "&gt;");
    }

    /** The escaped word, with the letters that the move from {@code previous} put there in a tspan. */
    static String marked(Language language, String previous, String word) {
        Language.Span changed = language.changedPart(previous, word);
        if (changed.from() == changed.to()) {
            return escape(word);
        }
        return escape(word.substring(0, changed.from())) + "<tspan>"
                + escape(word.substring(changed.from(), changed.to())) + "</tspan>"
                + escape(word.substring(changed.to()));
    }

    private static boolean isLatin(int letter) {
        return letter < 0x2000 && Character.UnicodeScript.of(letter) == Character.UnicodeScript.LATIN;
    }
}
