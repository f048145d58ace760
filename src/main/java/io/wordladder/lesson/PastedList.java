package io.wordladder.lesson;

import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Finds the words in a list as a teacher pastes it, with its headings, numbering, bullets and punctuation. */
final class PastedList {
    /** A query string's list is cut at its commas before it gets here, so a comma must end a line in a body too. */
    private static final Pattern LINE = Pattern.compile("[^\\r\\n,;、，；]++");

    private static final String HEADING_WORD =
            "(?:spelling|words?|list|week|unit|lesson|set|grade|level|test|bonus|challenge)\\b";
    private static final String HEADING_WORDS =
            HEADING_WORD + "(?:[\\h\\p{Pd}]*+(?:" + HEADING_WORD + "|#?\\d++)){0,6}\\h*+";

    /** A line that ends in a colon; "Spelling words:" before a list; or a line such as "Week 3" or "Spelling list". */
    private static final Pattern HEADING = Pattern.compile(
            "(?i)^\\h*+(?:.*:\\h*+$|" + HEADING_WORDS + ":|(?=.*\\d|spelling\\h++\\S)" + HEADING_WORDS + "$)");

    /** The "a)" or "iv." before a word, or the "o" that a word processor writes for a hollow bullet. */
    private static final Pattern LETTERING =
            Pattern.compile("(?i)(?<!\\S)\\(?(?:[a-z]|[ivx]{2,4})[.)](?=\\h++\\S)|^\\h*+o\\t");

    private static final Pattern ENTRY = Pattern.compile("(?U)[^\\s•·]++");

    /** Numbering, bullets and opening marks. A word processor's own bullets are private-use characters. */
    private static final Pattern BEFORE_A_WORD = Pattern.compile(
            "^(?:[(\\[#]?\\p{Nd}++[.):\\]-]|[\\p{Pd}\\p{Co}\\p{InGeometricShapes}\\p{InDingbats}*\"“„«¿¡(☐☑])++");

    private static final String CLOSING = "[.…!?:*)\"“”»。]";
    private static final Pattern AFTER_A_WORD = Pattern.compile("(?<!" + CLOSING + ")" + CLOSING + "++$");

    /** One by itself is an apostrophe, as in dogs'. */
    private static final Pattern IN_SINGLE_QUOTES = Pattern.compile("^['‘](.*)['’]$");

    private static final Pattern LETTER = Pattern.compile("\\p{L}");

    private PastedList() {}

    static Stream<String> words(String text) {
        return parts(LINE, text)
                .map(line -> without(LETTERING, without(HEADING, line)))
                .flatMap(line -> parts(ENTRY, line))
                .map(entry -> without(AFTER_A_WORD, without(BEFORE_A_WORD, entry)))
                .map(word -> IN_SINGLE_QUOTES.matcher(word).replaceFirst("$1"))
                .filter(LETTER.asPredicate());
    }

    private static Stream<String> parts(Pattern part, String text) {
        return part.matcher(text).results().map(MatchResult::group);
    }

    private static String without(Pattern unwanted, String text) {
        return unwanted.matcher(text).replaceAll("");
    }
}
