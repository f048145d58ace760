package io.wordladder.engine.words;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** Guesses the accents that a word was typed without. It knows those that the games of some language ignore. */
public final class Accents {
    /** Each plain letter comes first, and then its accented forms. */
    private static final List<String> FORMS = List.of(
            "aàáâãä", "cç", "eéèêë", "iíìîï", "nñ", "oóòôõö", "uúùûü", "yÿ", "αά", "εέ", "ηή", "ιίϊΐ", "οό", "υύϋΰ",
            "ωώ", "её");

    /** Enough for any three accents on a word of usual length. */
    private static final int MOST_GUESSES = 5_000;

    /** A spelling, in which only the letters from {@code next} on may still get an accent. */
    private record Guess(String word, int next) {}

    private Accents() {}

    public static String without(String word) {
        StringBuilder plain = new StringBuilder(word);
        for (int i = 0; i < word.length(); i++) {
            plain.setCharAt(i, formsOf(word.charAt(i)).charAt(0));
        }
        return plain.toString();
    }

    /** Tries a word's spellings, those with the fewest accents first. Returns the first that is listed, or null. */
    public static @Nullable String findVariant(String word, Predicate<String> isListed) {
        List<Guess> guesses = new ArrayList<>(List.of(new Guess(without(word), 0)));
        for (int tried = 0; tried < guesses.size(); tried++) {
            String guess = guesses.get(tried).word();
            if (isListed.test(guess)) {
                return guess;
            }
            for (int i = guesses.get(tried).next(); i < guess.length() && guesses.size() < MOST_GUESSES; i++) {
                for (char accented : formsOf(guess.charAt(i)).substring(1).toCharArray()) {
                    guesses.add(new Guess(guess.substring(0, i) + accented + guess.substring(i + 1), i + 1));
                }
            }
        }
        return null;
    }

    /** The tag of a language that ignores the accents of this word's script. */
    public static String languageThatIgnoresThem(String word) {
        return switch (Character.UnicodeScript.of(word.codePointAt(0))) {
            case GREEK -> "el";
            case CYRILLIC -> "ru";
            default -> "fr";
        };
    }

    private static String formsOf(char letter) {
        for (String forms : FORMS) {
            if (forms.indexOf(letter) >= 0) {
                return forms;
            }
        }
        return String.valueOf(letter);
    }
}
