package io.wordladder.engine.words;

import java.util.List;

/**
 * The one stretch of letters in which two words differ. From cough to laugh, it is co to la.
 *
 * @param start how many letters the words share before it
 * @param removed its letters in the first word
 * @param added its letters in the second word
 * @param kept how many letters the words share, before it and after it
 */
public record Run(int start, int removed, int added, int kept) {
    public static final int LONGEST = 4;

    /** Each word is given by its letters. */
    public static Run between(int[] from, int[] to) {
        int shorter = Math.min(from.length, to.length);
        int start = 0;
        while (start < shorter && from[start] == to[start]) {
            start++;
        }
        int end = 0;
        while (start + end < shorter && from[from.length - 1 - end] == to[to.length - 1 - end]) {
            end++;
        }
        return new Run(start, from.length - start - end, to.length - start - end, start + end);
    }

    /** The same for two normalised words, whose apostrophes and hyphens are left out. */
    public static Run between(String from, String to, Language language) {
        return betweenAllSigns(lettersOnly(from), lettersOnly(to), language);
    }

    /** The same, but apostrophes and hyphens count as letters, as they do outside a lesson. */
    public static Run betweenAllSigns(String from, String to, Language language) {
        List<int[]> letters = Alphabet.lettersAmong(List.of(from, to), language);
        return between(letters.get(0), letters.get(1));
    }

    /** In a lesson, an apostrophe or a hyphen is no letter. The sheet prints it in its place. */
    public static String lettersOnly(String word) {
        return word.replace("'", "").replace("’", "").replace("-", "");
    }

    public int length() {
        return Math.max(removed, added);
    }

    /** Whether a lesson may make this move: one letter, or up to four if half of the longer word stays. */
    public boolean isAMove() {
        return length() == 1 || (length() > 1 && length() <= LONGEST && kept >= length());
    }
}
