package io.wordladder.engine.words;

import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * What a language's word games do that Unicode's data does not say.
 *
 * @param ignored matches the marks that make no other letter, in decomposed text
 * @param spelledOut the chars that stand for other letters, such as ligatures and final forms
 * @param digraphsOf the language whose digraphs are single letters here, if there is one
 */
record GameRules(
        @Nullable Pattern ignored,
        Map<Character, String> spelledOut,
        @Nullable String digraphsOf) {
    static final String JAMO = "ko-Jamo";

    /** These have the dotted and the dotless I of Turkish, which ICU does not know of them. */
    static final Set<String> WITH_TURKISH_CAPITALS = Set.of("crh", "gag", "tt");

    /** For a list with no language, and for any language that is not in the table. */
    static final GameRules USUAL = new GameRules(null, Map.of(), null);

    private static final Pattern ACCENTS = Pattern.compile("[\\u0300-\\u036f]");
    private static final Pattern ACCENTS_BUT_THE_TILDE_OF_N = Pattern.compile("(?!(?<=n)\\u0303)[\\u0300-\\u036f]");
    private static final Pattern DOTS_OF_YO = Pattern.compile("(?<=\\u0435)\\u0308");
    private static final Pattern HEBREW_POINTS = Pattern.compile("[\\u0591-\\u05c7&&[^\\u05be\\u05c0\\u05c3\\u05c6]]");
    private static final Pattern ARABIC_POINTS = Pattern.compile("[\\u0640\\u064b-\\u0652\\u0670]");
    private static final Map<Character, String> LIGATURES = Map.of('œ', "oe", 'æ', "ae");

    static final Map<String, GameRules> BY_LANGUAGE = Map.ofEntries(
            Map.entry("en", new GameRules(ACCENTS, LIGATURES, null)),
            Map.entry("fr", new GameRules(ACCENTS, LIGATURES, null)),
            Map.entry("it", new GameRules(ACCENTS, Map.of(), null)),
            Map.entry("pt", new GameRules(ACCENTS, Map.of(), null)),
            Map.entry("nl", new GameRules(ACCENTS, Map.of(), "nl")),
            Map.entry("es", new GameRules(ACCENTS_BUT_THE_TILDE_OF_N, Map.of(), null)),
            Map.entry("de", new GameRules(null, Map.of('ß', "ss"), null)),
            Map.entry("el", new GameRules(ACCENTS, Map.of('ς', "σ"), null)),
            Map.entry("ru", new GameRules(DOTS_OF_YO, Map.of(), null)),
            Map.entry("he", new GameRules(HEBREW_POINTS, pairs("ךםןףץ", "כמנפצ"), null)),
            Map.entry("ar", new GameRules(ARABIC_POINTS, Map.of(), null)),
            Map.entry("hr", digraphs("hr")),
            Map.entry("bs", digraphs("bs")),
            Map.entry("sr", digraphs("sr-Latn")),
            Map.entry("cs", digraphs("cs")),
            Map.entry("sk", digraphs("cs")),
            Map.entry("cy", digraphs("cy")),
            Map.entry("hu", digraphs("hu")),
            Map.entry("sq", digraphs("sq")),
            // These have rules of their own only for capitals, which ICU knows.
            Map.entry("tr", USUAL),
            Map.entry("az", USUAL),
            Map.entry("lt", USUAL),
            Map.entry(JAMO, new GameRules(null, jamo(), null)));

    /** The languages that join or split letters, and so can give a word another length. They are sorted. */
    static final List<String> WITH_OWN_LENGTHS =
            List.of("bs", "cs", "cy", "de", "en", "fr", "hr", "hu", JAMO, "nl", "sk", "sq", "sr");

    /**
     * Languages that have no rules of their own share one name, so that callers cannot fill the heap with tables for
     * them.
     */
    static String nameFor(String language) {
        return BY_LANGUAGE.containsKey(language) || LetterEncodings.hasOwnPairs(language) ? language : "und";
    }

    private static GameRules digraphs(String language) {
        return new GameRules(null, Map.of(), language);
    }

    /** Gives each initial, vowel and final of a decomposed syllable as the letter that a keyboard shows. */
    private static Map<Character, String> jamo() {
        return pairs(
                range('\u1100', '\u1112') + range('\u1161', '\u1175') + range('\u11a8', '\u11c2'),
                "ㄱㄲㄴㄷㄸㄹㅁㅂㅃㅅㅆㅇㅈㅉㅊㅋㅌㅍㅎ" + range('ㅏ', 'ㅣ') + "ㄱㄲㄳㄴㄵㄶㄷㄹㄺㄻㄼㄽㄾㄿㅀㅁㅂㅄㅅㅆㅇㅈㅊㅋㅌㅍㅎ");
    }

    private static String range(char first, char last) {
        return IntStream.rangeClosed(first, last).mapToObj(Character::toString).collect(Collectors.joining());
    }

    private static Map<Character, String> pairs(String written, String meant) {
        return IntStream.range(0, written.length())
                .boxed()
                .collect(Collectors.toUnmodifiableMap(written::charAt, i -> meant.substring(i, i + 1)));
    }
}
