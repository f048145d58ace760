package io.wordladder.engine.words;

import java.util.BitSet;
import java.util.List;

/** Knows the accents that the games of some language ignore. */
public final class Accents {
    /** Each plain letter comes first, and then its accented forms. */
    private static final List<String> FORMS = List.of(
            "aàáâãä", "cç", "eéèêë", "iíìîï", "nñ", "oóòôõö", "uúùûü", "yÿ", "αά", "εέ", "ηή", "ιίϊΐ", "οό", "υύϋΰ",
            "ωώ", "её");

    private Accents() {}

    /** Whether two of these letters differ only by an accent. They are numbered as the {@link Alphabet} does it. */
    public static boolean tellApartAny(BitSet letters) {
        return FORMS.stream()
                .anyMatch(forms -> forms.chars().filter(letters::get).count() > 1);
    }

    public static String without(String word) {
        StringBuilder plain = new StringBuilder(word);
        for (int i = 0; i < word.length(); i++) {
            plain.setCharAt(i, (char) without(word.charAt(i)));
        }
        return plain.toString();
    }

    /** Whether two words of one length, which are given by their letters, differ by nothing but accents. */
    public static boolean areSameWithout(int[] word, int[] other) {
        for (int i = 0; i < word.length; i++) {
            if (without(word[i]) != without(other[i])) {
                return false;
            }
        }
        return true;
    }

    private static int without(int letter) {
        for (String forms : FORMS) {
            if (forms.indexOf(letter) >= 0) {
                return forms.charAt(0);
            }
        }
        return letter;
    }
}
