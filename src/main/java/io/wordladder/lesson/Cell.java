package io.wordladder.lesson;

import java.util.List;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * Tells words from headings, sentences and spelling patterns, in one cell of a pasted list. It knows only English ones.
 */
final class Cell {
    /** From the surest to be words of the list, to the least. */
    enum Kind {
        WORDS,
        /** It could be a heading, or words with only spaces between them. */
        DOUBTFUL,
        PHRASE
    }

    private static final Predicate<String> IS_OF_A_HEADING = Pattern.compile(
                    "(?i)(spelling|word|list|week|unit|lesson|set|grade|level|test|bonus|challenge|review"
                            + "|group|year|term"
                            + "|pattern|rule|sound|vowel|ending|meaning|exception|homophone|plural|contra"
                            + "ction|digraph)s?"
                            + "|weekly|week's|suffix(es)?|prefix(es)?|vocabulary|homework|phonics")
            .asMatchPredicate();
    private static final Predicate<String> IS_OF_A_DATE = Pattern.compile(
                    "Mon|Tues?|Wed|Thurs?|Fri|Jan|Feb|Apr|Aug|Sept?|Oct|Nov|Dec")
            .asMatchPredicate();
    private static final Predicate<String> IS_OF_A_SENTENCE = Pattern.compile(
                    "(?i)the|an?|of|to|in|on|at|for|with|by|and|or|not|is|are|was|be|will|has|have|this|that"
                            + "|we|i|it|you|your|our|my|his|her")
            .asMatchPredicate();

    /** Consonants alone, vowels alone, and the groups of letters that classes are taught. */
    private static final Predicate<String> LOOKS_LIKE_A_PATTERN = Pattern.compile("[b-df-hj-np-tv-xz]++|[aeiou]{1,"
                    + "2}|y|[aeiou][ywr]|e[ds]|i?es|ly|ing|igh|[aeo][iu]ght?|dge|[ts]ion|ure")
            .asMatchPredicate();

    private static final Pattern END_OF_A_SENTENCE = Pattern.compile("[.!?]['\"”’]?+(?:\\h|$)");

    private Cell() {}

    static Kind kindOf(String cell, Predicate<String> isEasyWord) {
        List<String> tokens = tokensOf(cell);
        long odd = tokens.stream()
                .filter(token -> isOdd(token) || isPattern(token, isEasyWord))
                .count();
        if (2 * odd >= tokens.size()) {
            return Kind.PHRASE;
        }
        if (tokens.size() == 1) {
            return Kind.WORDS;
        }
        long capitalised = tokens.stream().filter(Cell::isCapitalised).count();
        boolean hasHeadingWord = tokens.stream().anyMatch(IS_OF_A_HEADING);
        boolean hasSmallWord = tokens.stream().anyMatch(IS_OF_A_SENTENCE);
        boolean isASentence = END_OF_A_SENTENCE.matcher(cell).find() && (hasSmallWord || isCapitalised(tokens.get(0)));
        if (isASentence || (hasHeadingWord && (capitalised > 0 || odd > 0) && tokens.size() < 12)) {
            return Kind.PHRASE;
        }
        boolean startsLikeAHeading = isCapitalised(tokens.get(0)) && (hasSmallWord || tokens.size() <= 3);
        boolean isDoubtful = startsLikeAHeading
                || 2 * capitalised > tokens.size()
                || (hasHeadingWord && (hasSmallWord || tokens.size() <= 4));
        return isDoubtful ? Kind.DOUBTFUL : Kind.WORDS;
    }

    /** Whether the cell has several words, and one of the small ones that hold a sentence together. */
    static boolean isProse(String cell) {
        List<String> tokens = tokensOf(cell);
        return tokens.size() > 1 && tokens.stream().anyMatch(IS_OF_A_SENTENCE);
    }

    private static List<String> tokensOf(String cell) {
        return Stream.of(cell.strip().split("(?U)\\s+"))
                .map(token -> token.replaceAll("^[*#\"“'‘]++|[.!?*\"”'’]++$", ""))
                .filter(token -> token.codePoints().anyMatch(Character::isLetterOrDigit))
                .toList();
    }

    /** A date, a number, a sound between slashes, an ending such as -at, or a blank to fill in. */
    private static boolean isOdd(String token) {
        return !token.matches("[¿¡„«(]*+\\p{L}[^\\d/_<>]*+(?<!\\p{Pd})");
    }

    static boolean isPattern(String word, Predicate<String> isEasyWord) {
        return LOOKS_LIKE_A_PATTERN.test(word) && !isEasyWord.test(word);
    }

    static boolean isCapitalised(String word) {
        return Character.isUpperCase(word.codePointAt(0));
    }

    /** Whether a single word heads a part of a list whose own words are in lower case. */
    static boolean headsAPart(String word) {
        return isCapitalised(word)
                && (IS_OF_A_HEADING.test(word) || IS_OF_A_DATE.test(word) || word.matches("\\p{Lu}{4,}"));
    }
}
