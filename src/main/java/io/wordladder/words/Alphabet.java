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

    public static final long NOT_IN_BYTES = -1;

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
        if (needsSplitting(word, 0, word.length())) {
            return language.split(word).stream().mapToInt(this::number).toArray();
        }
        int[] letters = new int[language.length(word)];
        writeCodePoints(word, 0, letters);
        return letters;
    }

    /** Writes the letters of a list's entry into an array of its length. New letters join the alphabet. */
    public void learnAndWrite(WordList list, int entry, int[] letters, Budget budget) {
        String text = list.text(entry);
        int start = list.start(entry);
        if (!needsSplitting(text, start, list.end(entry))) {
            writeCodePoints(text, start, letters);
            return;
        }
        String word = list.get(entry);
        budget.spend((long) EFFORT_PER_CLUSTER * word.length());
        int position = 0;
        for (Letter letter : language.split(word)) {
            int number = number(letter);
            letters[position++] = number == UNLISTED ? learn(letter, budget) : number;
        }
    }

    private boolean needsSplitting(String text, int from, int to) {
        return language.isSet() && !language.hasCharPerLetter(text, from, to);
    }

    private void writeCodePoints(String text, int from, int[] letters) {
        for (int position = 0, i = from; position < letters.length; position++) {
            letters[position] = language.isSet() ? language.letterOf(text.charAt(i)) : text.codePointAt(i);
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

    /**
     * A short cut for short words in a Latin script: the letters in one long, a byte each from the lowest up. Returns
     * {@link #NOT_IN_BYTES} for any other word.
     */
    public long inBytes(String word) {
        return inBytes(word, 0, word.length(), language);
    }

    static long inBytes(String text, int from, int to, Language language) {
        if (to - from > Long.BYTES) {
            return NOT_IN_BYTES;
        }
        long bytes = 0;
        int allBits = 0;
        for (int i = to - 1; i >= from; i--) {
            allBits |= text.charAt(i);
            bytes = bytes << Byte.SIZE | text.charAt(i);
        }
        return allBits < language.plainBelow ? bytes : NOT_IN_BYTES;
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
