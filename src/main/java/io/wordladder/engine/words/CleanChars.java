package io.wordladder.engine.words;

import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.IntStream;

/**
 * The chars that need no attention in one language. A clean char is printable, is one letter by itself, and is left
 * as it is by normalising, whatever stands beside it. So text that has only clean chars is a normalised word, with as
 * many letters as chars. In English these are a to z, digits and punctuation, but no capital and no space.
 */
final class CleanChars {
    private static final byte UNKNOWN = 0;
    private static final byte CLEAN = 1;
    private static final byte NOT_CLEAN = 2;

    private static final Map<String, CleanChars> BY_ORTHOGRAPHY = new ConcurrentHashMap<>();

    private final Language language;
    private final boolean containsAToZ;

    /** This is filled in as chars are met. Threads may race, since they all write the same value. */
    private final byte[] verdicts = new byte[Character.MAX_VALUE + 1];

    private CleanChars(Language language) {
        this.language = language;
        containsAToZ = IntStream.rangeClosed('a', 'z').allMatch(c -> isClean((char) c));
    }

    static CleanChars of(Language language) {
        return BY_ORTHOGRAPHY.computeIfAbsent(language.orthographyName(), name -> new CleanChars(language));
    }

    boolean containsAll(TextList.Page page) {
        return (page.onlyAToZ() && containsAToZ)
                || containsAll(page.text(), 0, page.text().length());
    }

    boolean containsAll(String text, int from, int to) {
        for (int i = from; i < to; i++) {
            if (verdicts[text.charAt(i)] != CLEAN && !contains(text.charAt(i))) {
                return false;
            }
        }
        return true;
    }

    private boolean contains(char c) {
        byte verdict = verdicts[c];
        if (verdict == UNKNOWN) {
            verdict = isClean(c) ? CLEAN : NOT_CLEAN;
            verdicts[c] = verdict;
        }
        return verdict == CLEAN;
    }

    private boolean isClean(char c) {
        String alone = String.valueOf(c);
        return Words.isPrintable(c)
                && !Unicode.mayJoinTheCharBefore(c)
                && language.normalize(alone, 1).equals(alone)
                && language.hasCharPerLetter(alone, 0, 1);
    }
}
