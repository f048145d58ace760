package io.wordladder.engine.model;

import java.util.List;

/**
 * What a printed ladder says about one rung.
 *
 * @param text a word; a pattern, in which {@code ?} or {@code _} is any one letter; or {@code *} for any word
 */
public record RungPattern(String text) {
    public static boolean isWildcard(int letter) {
        return letter == '?' || letter == '_';
    }

    /** The texts of those rungs that are whole words. */
    public static List<String> givenWords(List<RungPattern> rungs) {
        return rungs.stream()
                .filter(RungPattern::isGiven)
                .map(RungPattern::text)
                .toList();
    }

    public boolean isAnyWord() {
        return text.equals("*");
    }

    /** Whether the rung is one wildcard alone. People often mean any word by that. */
    public boolean isOneWildcard() {
        return text.equals("?") || text.equals("_");
    }

    /** Whether the rung is a whole word, so that there is nothing to fill in. */
    public boolean isGiven() {
        return !isAnyWord() && text.chars().noneMatch(RungPattern::isWildcard);
    }
}
