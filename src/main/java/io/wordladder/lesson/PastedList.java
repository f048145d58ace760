package io.wordladder.lesson;

import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Finds the words in a list as a teacher pastes it, with its headings, numbering, bullets and punctuation. */
final class PastedList {
    /** "Week 3" alone or before a colon, or a line that ends in a colon. */
    private static final String HEADING =
            "(?:spelling\\h++)?(?:week|list|unit|lesson|set|grade|level)\\h*+#?\\d++\\h*+(?::|$)|.*:\\h*+$";

    /** The "a)" or "b." of a lettered list, or the "o" that a word processor writes for a hollow bullet. */
    private static final String LETTERING = "\\(?[a-z][.)](?=\\h++\\S)|o\\t";

    private static final Pattern LINE_START = Pattern.compile("(?im)^\\h*+(?:" + HEADING + "|" + LETTERING + ")");

    private static final Pattern ENTRY = Pattern.compile("(?U)[^\\s,;、，；•·]++");

    /** Numbering, bullets and opening quotes. A word processor's own bullets are private-use characters. */
    private static final Pattern BEFORE_A_WORD = Pattern.compile(
            "^(?:[(\\[#]?\\p{Nd}++[.):\\]-]|[\\p{Pd}\\p{Pi}\\p{Co}\\p{InGeometricShapes}\\p{InDingbats}*\"(☐☑])++");

    private static final String CLOSING = "[.!?:*)\"”»。]";
    private static final Pattern AFTER_A_WORD = Pattern.compile("(?<!" + CLOSING + ")" + CLOSING + "++$");
    private static final Pattern LETTER = Pattern.compile("\\p{L}");

    private PastedList() {}

    static Stream<String> words(String text) {
        return ENTRY.matcher(LINE_START.matcher(text).replaceAll(""))
                .results()
                .map(entry -> BEFORE_A_WORD.matcher(entry.group()).replaceFirst(""))
                .map(word -> AFTER_A_WORD.matcher(word).replaceFirst(""))
                .filter(LETTER.asPredicate());
    }
}
