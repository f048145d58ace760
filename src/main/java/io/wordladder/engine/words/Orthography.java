package io.wordladder.engine.words;

import com.ibm.icu.lang.UCharacter;
import com.ibm.icu.text.BreakIterator;
import com.ibm.icu.text.FilteredNormalizer2;
import com.ibm.icu.text.Normalizer2;
import com.ibm.icu.text.UnicodeSet;
import com.ibm.icu.util.LocaleData;
import com.ibm.icu.util.ULocale;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * How one language writes its letters. Each letter is given its usual encoding, the word is cut into grapheme clusters,
 * what the {@link GameRules} ignore is removed, and digraphs are joined. All Unicode data comes from ICU, so no result
 * depends on the JDK.
 */
final class Orthography {
    private static final Map<String, Orthography> KNOWN = new ConcurrentHashMap<>();
    private static final Set<String> NO_LANGUAGE = Set.of("", "und", "mis", "mul", "zxx");

    private static final Normalizer2 NFC = Normalizer2.getNFCInstance();
    private static final Normalizer2 NFD = Normalizer2.getNFDInstance();
    private static final Normalizer2 PLAIN_WIDTH = compatibility("[\\u3000\\uff01-\\uff9f]");

    /** Typographers' forms, such as ﬁ. Those left out are true letters that NFKC would cut up, or whole phrases. */
    private static final Normalizer2 PLAIN_FORM =
            compatibility("[[:L:]-[:Thai:]-[:Lao:]-[:Hangul:]-[\\ufdf0-\\ufdfb]]");

    /** Soft hyphens and marks of direction, which come along unseen with pasted text. */
    private static final UnicodeSet INVISIBLE = new UnicodeSet("[[:DI:]&[:GCB=Control:]]").freeze();

    /** Two of these chars side by side are always two grapheme clusters. */
    private static final UnicodeSet STANDS_ALONE =
            new UnicodeSet("[[[:GCB=Other:][:GCB=LV:][:GCB=LVT:]]-[:InCB=Linker:]-[:Cs:]]").freeze();

    private static final BreakIterator CLUSTERS = BreakIterator.getCharacterInstance(ULocale.ROOT);
    private static final char UNKNOWN = 0;
    private static final char NOT_ONE_LETTER = 0xFFFF;
    private static final int LONGEST_DIGRAPH = 3;

    private final GameRules rules;
    private final LetterEncodings encodings;
    private final ULocale locale;
    private final boolean byJamo;
    private final Set<String> digraphs;

    /** The letter that each char writes, filled in as chars are met. Threads may race, since all write the same. */
    private final char[] letterOfChar = new char[Character.MAX_VALUE + 1];

    private Orthography(String code) {
        rules = GameRules.BY_LANGUAGE.getOrDefault(code, GameRules.USUAL);
        encodings = new LetterEncodings(code);
        locale = ULocale.forLanguageTag(GameRules.WITH_TURKISH_CAPITALS.contains(code) ? "tr" : code);
        byJamo = code.equals(GameRules.JAMO);
        digraphs = rules.digraphsOf() == null ? Set.of() : digraphsOf(rules.digraphsOf());
    }

    static Orthography of(String code) {
        return KNOWN.computeIfAbsent(GameRules.nameFor(code), Orthography::new);
    }

    /** The name of a locale's orthography, such as {@code de} for {@code ger-CH}, or null for an unknown language. */
    static @Nullable String codeOf(Locale locale) {
        if (locale.getLanguage().length() > 3) {
            return null;
        }
        ULocale language = ULocale.createCanonical(locale.getLanguage());
        String code = language.getLanguage();
        boolean known = !language.getDisplayLanguage(ULocale.ENGLISH).equals(code)
                || !ULocale.addLikelySubtags(language).getScript().isEmpty();
        if (!known || NO_LANGUAGE.contains(code)) {
            return null;
        }
        return code.equals("ko") && locale.getScript().equals("Jamo") ? GameRules.JAMO : code;
    }

    private static Normalizer2 compatibility(String characters) {
        return new FilteredNormalizer2(Normalizer2.getNFKCInstance(), new UnicodeSet(characters).freeze());
    }

    private static Set<String> digraphsOf(String language) {
        return LocaleData.getExemplarSet(ULocale.forLanguageTag(language), 0, LocaleData.ES_STANDARD).strings().stream()
                // ICU also lists Hungarian's doubled digraphs, such as ssz, which are two letters.
                .filter(text -> text.length() == 2 || text.charAt(0) != text.charAt(1))
                .collect(Collectors.toUnmodifiableSet());
    }

    boolean hasDigraphs() {
        return !digraphs.isEmpty();
    }

    String normalize(String text) {
        return NFC.normalize(UCharacter.toLowerCase(locale, PLAIN_WIDTH.normalize(text)));
    }

    /** Whether each char of a range writes one letter, so that {@link #letterOf} can stand in for {@link #split}. */
    boolean hasCharPerLetter(String text, int from, int to) {
        for (int i = from; i < to; i++) {
            if (letterOf(text.charAt(i)) == NOT_ONE_LETTER) {
                return false;
            }
        }
        return !hasDigraphs();
    }

    char letterOf(char written) {
        char letter = letterOfChar[written];
        if (letter == UNKNOWN) {
            String plain = STANDS_ALONE.contains(written) && !encodings.mayEndASequence(written)
                    ? plain(String.valueOf(written))
                    : "";
            letter = plain.length() == 1 ? plain.charAt(0) : NOT_ONE_LETTER;
            letterOfChar[written] = letter;
        }
        return letter;
    }

    List<Letter> split(String written) {
        LetterEncodings.Unified unified = encodings.unify(written);
        String word = unified.text();
        List<Letter> letters = new ArrayList<>();
        BreakIterator clusters = CLUSTERS.clone();
        clusters.setText(word);
        for (int from = 0, to = clusters.next(); to != BreakIterator.DONE; from = to, to = clusters.next()) {
            char letter = to == from + 1 ? letterOf(word.charAt(from)) : NOT_ONE_LETTER;
            String plain = letter == NOT_ONE_LETTER ? plain(word.substring(from, to)) : String.valueOf(letter);
            // A ligature or a syllable has become several letters by now.
            for (int start = 0, end; start < plain.length(); start = end) {
                end = plain.length() == 1 || plain.regionMatches(0, word, from, to - from)
                        ? plain.length()
                        : endOfCluster(plain, start);
                letters.add(new Letter(plain.substring(start, end), unified.starts()[from], unified.ends()[to - 1]));
            }
        }
        return hasDigraphs() ? joinDigraphs(letters) : letters;
    }

    private static int endOfCluster(String text, int start) {
        if (STANDS_ALONE.contains(text.charAt(start))
                && (start + 1 == text.length() || STANDS_ALONE.contains(text.charAt(start + 1)))) {
            return start + 1;
        }
        BreakIterator clusters = CLUSTERS.clone();
        clusters.setText(text);
        return clusters.following(start);
    }

    /** Removes what the language ignores from a cluster, and spells out its ligature or syllable. */
    private String plain(String cluster) {
        if (INVISIBLE.containsAll(cluster)) {
            return "";
        }
        String text = encodings
                .unify(PLAIN_FORM.isNormalized(cluster) ? cluster : normalize(PLAIN_FORM.normalize(cluster)))
                .text();
        // A phone types a curly apostrophe, and a keyboard a straight one.
        text = text.replace('’', '\'').replace('ʼ', '\'');
        if (rules.ignored() != null) {
            text = NFC.normalize(rules.ignored().matcher(NFD.normalize(text)).replaceAll(""));
        }
        if (rules.spelledOut().isEmpty()) {
            return text;
        }
        StringBuilder spelled = new StringBuilder();
        for (char written : (byJamo ? NFD.normalize(text) : text).toCharArray()) {
            spelled.append(rules.spelledOut().getOrDefault(written, String.valueOf(written)));
        }
        return spelled.toString();
    }

    private List<Letter> joinDigraphs(List<Letter> parts) {
        List<Letter> letters = new ArrayList<>();
        for (int first = 0, last = 0; first < parts.size(); first = ++last) {
            String text = parts.get(first).text();
            String longer = text;
            for (int next = first + 1; next < Math.min(parts.size(), first + LONGEST_DIGRAPH); next++) {
                longer += parts.get(next).text();
                if (digraphs.contains(longer)) {
                    text = longer;
                    last = next;
                }
            }
            letters.add(
                    new Letter(text, parts.get(first).from(), parts.get(last).to()));
        }
        return letters;
    }
}
