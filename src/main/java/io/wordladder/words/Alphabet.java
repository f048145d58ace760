package io.wordladder.words;

import io.wordladder.guard.Budget;
import io.wordladder.guard.ErrorCode;
import io.wordladder.guard.FieldProblem;
import io.wordladder.guard.Refusal;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;

/**
 * The letters of one word list, each with a number. A letter of one code point has that as its number. The others are
 * numbered as the list is indexed; after that the alphabet never changes, so any number of threads may read it.
 */
public final class Alphabet {
    /** Every letter's number fits in this many bits, and is less than the highest value that they can hold. */
    public static final int BITS_PER_LETTER = 21;

    /** How many different letters of several code points a list may have. Real lists have a few thousand at most. */
    public static final int MOST_COMPOUND_LETTERS = 100_000;

    /** Stands for any letter of several code points that no listed word has. */
    private static final int UNLISTED = Character.MAX_CODE_POINT + 1;

    private static final int BYTES_PER_COMPOUND = 160;

    /** Taking a cluster apart is about this many times the work of looking at a char. */
    private static final int EFFORT_PER_CLUSTER = 64;

    /** A part of a word's text, by char index. */
    public record Span(int from, int to) {}

    private final Language language;
    private final Map<String, Integer> compounds = new HashMap<>();

    public Alphabet(Language language) {
        this.language = language;
    }

    public Language language() {
        return language;
    }

    /** The letters of any normalised word, listed or not. */
    public int[] letters(String word) {
        if (!language.isSet() || language.hasCharPerLetter(word)) {
            int[] letters = new int[language.length(word)];
            writeCodePoints(word, letters);
            return letters;
        }
        return language.split(word).stream().mapToInt(this::number).toArray();
    }

    /** Numbers a listed word's new letters, and writes all its letters into an array of the word's length. */
    public void learnAndWrite(String word, int[] letters, Budget budget) {
        if (!language.isSet() || language.hasCharPerLetter(word)) {
            writeCodePoints(word, letters);
            return;
        }
        budget.spend((long) EFFORT_PER_CLUSTER * word.length());
        int position = 0;
        for (Letter letter : language.split(word)) {
            int number = number(letter);
            letters[position++] = number == UNLISTED ? learn(letter, budget) : number;
        }
    }

    private void writeCodePoints(String word, int[] letters) {
        for (int position = 0, i = 0; position < letters.length; position++) {
            letters[position] = language.isSet() ? language.letterOf(word.charAt(i)) : word.codePointAt(i);
            i += Character.charCount(letters[position]);
        }
    }

    private int number(Letter letter) {
        int first = letter.text().codePointAt(0);
        return letter.text().length() == Character.charCount(first)
                ? first
                : compounds.getOrDefault(letter.text(), UNLISTED);
    }

    private int learn(Letter letter, Budget budget) {
        if (compounds.size() == MOST_COMPOUND_LETTERS) {
            String message =
                    "is past the limit of " + MOST_COMPOUND_LETTERS + " different letters of several code points";
            throw new Refusal(
                    ErrorCode.INVALID_REQUEST, "words " + message, List.of(new FieldProblem("words", message)));
        }
        budget.reserve(BYTES_PER_COMPOUND);
        int number = UNLISTED + 1 + compounds.size();
        compounds.put(letter.text(), number);
        return number;
    }

    /** The letters in one long, a byte each from the lowest up, or -1 if they may not fit. This is only a short cut. */
    public long inBytes(String word) {
        long bytes = 0;
        int highest = word.length() > Long.BYTES ? 0xFF : 0;
        for (int i = Math.min(word.length(), Long.BYTES) - 1; i >= 0; i--) {
            highest |= word.charAt(i);
            bytes = bytes << Byte.SIZE | word.charAt(i);
        }
        return highest < language.plainBelow ? bytes : -1;
    }

    /** The part of the word that a move from {@code previous} put there. It is empty if the move removed a letter. */
    public Span changedPart(String previous, String word) {
        int[] old = letters(previous);
        int[] letters = letters(word);
        int from = Arrays.mismatch(old, letters);
        if (from < 0 || letters.length < old.length) {
            return new Span(0, 0);
        }
        int to = letters.length > old.length ? from + 1 : letters.length;
        while (letters.length == old.length && letters[to - 1] == old[to - 1]) {
            to--;
        }
        if (language.isSet()) {
            List<Letter> written = language.split(word);
            return new Span(written.get(from).from(), written.get(to - 1).to());
        }
        // An accent or vowel sign is drawn with its base letter, and must not be parted from it.
        while (from > 0 && Words.isMark(letters[from])) {
            from--;
        }
        while (to < letters.length && Words.isMark(letters[to])) {
            to++;
        }
        return new Span(word.offsetByCodePoints(0, from), word.offsetByCodePoints(0, to));
    }

    /** The number of positions at which two words of one length differ. */
    public static int differing(int[] a, int[] b) {
        return (int) IntStream.range(0, a.length).filter(i -> a[i] != b[i]).count();
    }

    /** A sorted copy of the letters, which is the same for all anagrams of a word. */
    public static int[] sorted(int[] letters) {
        int[] sorted = letters.clone();
        Arrays.sort(sorted);
        return sorted;
    }
}
