package io.wordladder.engine.words;

import io.wordladder.engine.model.Budget;
import io.wordladder.engine.model.Move;
import io.wordladder.engine.model.TooManyLettersException;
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

    public static final long NOT_IN_BYTES = -1;

    /** Stands for any letter of several code points that no listed word has. */
    private static final int UNLISTED = Character.MAX_CODE_POINT + 1;

    private static final int BYTES_PER_COMPOUND = 160;

    /** Taking a cluster apart is about this many times the work of looking at a char. */
    static final int EFFORT_PER_CLUSTER = 160;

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
        if (!language.hasCharPerLetter(word, 0, word.length())) {
            return language.split(word).stream().mapToInt(this::number).toArray();
        }
        int[] letters = new int[word.length()];
        writeCharByChar(word, 0, letters);
        return letters;
    }

    /** Writes the letters of a list's entry into an array of its length. New letters join the alphabet. */
    public void learnAndWrite(WordList list, int entry, int[] letters, Budget budget) {
        String text = list.text(entry);
        int start = list.start(entry);
        if (list.isOnACleanPage(entry) || language.hasCharPerLetter(text, start, list.end(entry))) {
            writeCharByChar(text, start, letters);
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

    private void writeCharByChar(String text, int from, int[] letters) {
        for (int position = 0; position < letters.length; position++) {
            letters[position] = language.letterOf(text.charAt(from + position));
        }
    }

    private int number(Letter letter) {
        int first = letter.text().codePointAt(0);
        return letter.text().length() == Character.charCount(first)
                ? first
                : compounds.getOrDefault(letter.text(), UNLISTED);
    }

    private int learn(Letter letter, Budget budget) {
        if (compounds.size() == TooManyLettersException.LIMIT) {
            throw new TooManyLettersException();
        }
        budget.reserve(BYTES_PER_COMPOUND);
        int number = UNLISTED + 1 + compounds.size();
        compounds.put(letter.text(), number);
        return number;
    }

    /**
     * A short cut for short words in ASCII: the letters in one long, a byte each from the lowest up. Returns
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

    /**
     * Numbers the letters of some words, listed or not. The numbers serve only to compare these words with each other.
     */
    public static List<int[]> lettersAmong(List<String> words, Language language) {
        Map<String, Integer> numbers = new HashMap<>();
        return words.stream()
                .map(word -> language.split(word).stream()
                        .mapToInt(letter -> numbers.computeIfAbsent(letter.text(), unused -> numbers.size()))
                        .toArray())
                .toList();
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

    /** Whether a move leads from one of the words to the other. Each is given by its letters. */
    public static boolean joins(Move move, int[] a, int[] b) {
        return switch (move) {
            case CHANGE -> a.length == b.length && differing(a, b) == 1;
            case ADD_REMOVE -> hasOneMoreLetter(a, b) || hasOneMoreLetter(b, a);
            case ANAGRAM -> !Arrays.equals(a, b) && Arrays.equals(sorted(a), sorted(b));
        };
    }

    private static boolean hasOneMoreLetter(int[] longer, int[] shorter) {
        if (longer.length != shorter.length + 1) {
            return false;
        }
        int extra = Arrays.mismatch(longer, shorter);
        return Arrays.equals(longer, extra + 1, longer.length, shorter, extra, shorter.length);
    }
}
