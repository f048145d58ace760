package io.wordladder.engine.model;

/**
 * What a printed ladder says about one rung.
 *
 * @param text a word; a pattern, in which {@code ?} or {@code _} is any one letter; or {@code *} for any word
 */
public record RungPattern(String text) {
    public static boolean isWildcard(int letter) {
        return letter == '?' || letter == '_';
    }

    public boolean isAnyWord() {
        return text.equals("*");
    }

    /** Whether the rung is a whole word, so that there is nothing to fill in. */
    public boolean isGiven() {
        return !isAnyWord() && text.chars().noneMatch(RungPattern::isWildcard);
    }
}
