package io.wordladder.engine.words;

import java.util.List;

/** Knows the accents that the games of some language ignore. */
public final class Accents {
    /** Each plain letter comes first, and then its accented forms. */
    private static final List<String> FORMS = List.of(
            "aàáâãä", "cç", "eéèêë", "iíìîï", "nñ", "oóòôõö", "uúùûü", "yÿ", "αά", "εέ", "ηή", "ιίϊΐ", "οό", "υύϋΰ",
            "ωώ", "её");

    private Accents() {}

    public static String without(String word) {
        StringBuilder plain = new StringBuilder(word);
        for (int i = 0; i < word.length(); i++) {
            plain.setCharAt(i, formsOf(word.charAt(i)).charAt(0));
        }
        return plain.toString();
    }

    /** Whether two words of one length, which are given by their code points, differ by nothing but accents. */
    public static boolean areSameWithout(int[] word, int[] other) {
        for (int i = 0; i < word.length; i++) {
            if (formsOf(word[i]).indexOf(other[i]) < 0) {
                return false;
            }
        }
        return true;
    }

    /** The tag of a language that ignores the accents of this word's script. */
    public static String languageThatIgnoresThem(String word) {
        return switch (Character.UnicodeScript.of(word.codePointAt(0))) {
            case GREEK -> "el";
            case CYRILLIC -> "ru";
            default -> "fr";
        };
    }

    private static String formsOf(int letter) {
        for (String forms : FORMS) {
            if (forms.indexOf(letter) >= 0) {
                return forms;
            }
        }
        return Character.toString(letter);
    }
}
