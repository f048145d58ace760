package io.wordladder.engine.index;

import io.wordladder.engine.model.Budget;
import io.wordladder.engine.model.HeapSize;
import io.wordladder.engine.model.Move;
import io.wordladder.engine.model.Rarity;
import io.wordladder.engine.words.Accents;
import io.wordladder.engine.words.Alphabet;
import io.wordladder.engine.words.Language;
import io.wordladder.engine.words.WordList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Collection;
import java.util.List;
import java.util.Objects;
import java.util.SortedMap;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * A list of words, numbered and indexed so that any word's neighbours can be found. Time and memory are linear in the
 * letters of the list. Words are numbered from 0: by length, and within one length in the order of the list.
 */
public abstract sealed class WordGraph permits DictionaryGraph, OwnListGraph {
    /** The number of a word that is not listed. */
    public static final int NONE = -1;

    /** Sorting boxes each word's number. */
    public static final int BYTES_TO_SORT = HeapSize.SMALL_OBJECT + 3 * Integer.BYTES;

    /** The number of (word, group) pairs in the whole graph. */
    final int memberships;

    final WorkspacePool idleWorkspaces = new WorkspacePool();

    private final Alphabet alphabet;
    private final boolean isAscii;
    private final List<Integer> lengthsInList;
    private final @Nullable LengthIndex[] byLength;

    /** The number of letters in each word. */
    private final short[] lengths;

    WordGraph(WordList list, IntPredicate wantedLengths, boolean anagrams, Budget budget) {
        alphabet = new Alphabet(list.language());
        isAscii = list.isAscii();
        SortedMap<Integer, int[]> entries = list.entriesByLength(wantedLengths);
        entries.values().forEach(words -> budget.reserve(HeapSize.ofArray(words.length, Integer.BYTES + Short.BYTES)));
        lengthsInList = List.copyOf(entries.keySet());
        byLength = new LengthIndex[entries.isEmpty() ? 0 : entries.lastKey() + 1];
        LengthIndex last = null;
        for (int[] ofOneLength : entries.values()) {
            if (ofOneLength.length > 0) {
                last = new LengthIndex(list, ofOneLength, alphabet, last, anagrams, budget);
                byLength[last.length] = last;
            }
        }
        lengths = new short[last == null ? 0 : last.endWord()];
        for (LengthIndex index : byLength) {
            if (index != null) {
                Arrays.fill(lengths, index.firstWord, index.endWord(), (short) index.length);
            }
        }
        memberships = last == null ? 0 : last.endMembership();
    }

    /** The word with this number, as the list spells it. */
    public abstract String word(int word);

    /** Compares two listed words alphabetically. */
    public abstract int compare(int word, int other);

    public int rarity(int word) {
        return Rarity.EVERYDAY;
    }

    /** The highest rarity that any word has. */
    public int rarest() {
        return Rarity.EVERYDAY;
    }

    /** Whether the service offers this word only to a caller who asks for hidden words. */
    public boolean isHidden(int word) {
        return false;
    }

    /** The numbers of the hidden words, sorted. The array must not be changed. */
    int[] hiddenWords() {
        return new int[0];
    }

    /** Each word's neighbours under one move, if they have been listed ahead of time. */
    @Nullable
    StoredNeighbors stored(Move move) {
        return null;
    }

    /** A group is large, and is opened only once in a pass, if a word has more neighbours in it than this. */
    int smallGroupSize() {
        return 0;
    }

    public final Alphabet alphabet() {
        return alphabet;
    }

    public final Language language() {
        return alphabet.language();
    }

    public final boolean isAscii() {
        return isAscii;
    }

    /** The number of distinct words. */
    public final int size() {
        return lengths.length;
    }

    /** The word's number, or {@link #NONE} if it is not listed. */
    public final int number(String word) {
        long bytes = alphabet.inBytes(word);
        LengthIndex likely = index(word.length());
        if (bytes != Alphabet.NOT_IN_BYTES && likely != null && likely.holdsBytes()) {
            return likely.find(bytes);
        }
        int[] letters = alphabet.letters(word);
        LengthIndex index = index(letters.length);
        return index == null ? NONE : index.find(letters);
    }

    /** The letters of the word with this number, as the alphabet numbers them. */
    public final int[] letters(int word) {
        return indexOf(word).letters(word);
    }

    public final boolean contains(String word) {
        return number(word) != NONE;
    }

    /** The numbers of those of the words that are listed. */
    public final BitSet numbers(Collection<String> words) {
        return words.stream()
                .mapToInt(this::number)
                .filter(word -> word != NONE)
                .collect(BitSet::new, BitSet::set, BitSet::or);
    }

    /** The lengths that the list's words have, indexed or not, shortest first. */
    public final List<Integer> lengths() {
        return lengthsInList;
    }

    /**
     * In a list with no language: a listed word that differs from an unlisted one only by accents, or null if there is
     * none.
     */
    public final @Nullable String withOtherAccents(String word, Budget budget) {
        if (isAscii) {
            return contains(Accents.without(word)) ? Accents.without(word) : null;
        }
        int[] typed = alphabet.letters(word);
        budget.spend((long) size() * typed.length);
        IntStream alike = numbersOfLength(typed.length).filter(other -> Accents.areSameWithout(typed, letters(other)));
        return alike.boxed().min(this::compare).map(this::word).orElse(null);
    }

    /** The numbers of the letters that the words of one length have. */
    public final BitSet lettersOfLength(int length, Budget budget) {
        BitSet found = new BitSet();
        numbersOfLength(length).forEach(word -> {
            budget.spend(length);
            for (int letter : letters(word)) {
                found.set(letter);
            }
        });
        return found;
    }

    /** Sorts the numbers of words alphabetically. That takes {@link #BYTES_TO_SORT} for each. */
    public final int[] alphabetical(IntStream words) {
        return words.boxed().sorted(this::compare).mapToInt(word -> word).toArray();
    }

    /** The numbers of the words of one length. In a dictionary, their order is alphabetical. */
    public final IntStream numbersOfLength(int length) {
        LengthIndex index = index(length);
        return index == null ? IntStream.empty() : IntStream.range(index.firstWord, index.endWord());
    }

    final @Nullable LengthIndex index(int length) {
        return length < byLength.length ? byLength[length] : null;
    }

    final LengthIndex indexOf(int word) {
        return Objects.requireNonNull(byLength[lengths[word]]);
    }

    /** Adds, once each, the words that have one letter more or one letter less. */
    final void addLongerAndShorter(int[] letters, IntList out) {
        LengthIndex shorter = index(letters.length - 1);
        if (shorter != null) {
            shorter.addShorter(letters, out);
        }
        LengthIndex longer = index(letters.length + 1);
        if (longer != null) {
            longer.addLonger(letters, out);
        }
    }
}
