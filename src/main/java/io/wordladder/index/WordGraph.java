package io.wordladder.index;

import io.wordladder.guard.Budget;
import io.wordladder.words.Alphabet;
import io.wordladder.words.Language;
import io.wordladder.words.Move;
import io.wordladder.words.Rarity;
import io.wordladder.words.Words;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.IntPredicate;
import java.util.function.IntUnaryOperator;
import java.util.function.ToIntFunction;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * A list of normalised words, numbered and indexed so that any word's neighbours can be found. Time and memory are
 * linear in the letters of the list. Searches only read the graph, so any number of them may share it.
 */
public final class WordGraph {
    public static final int NONE = -1;

    /** In a dictionary, a word that has more neighbours than this in one group is in a large group. */
    private static final int SMALL_GROUP_SIZE = 32;

    /** How many times a word is in a group, over the whole graph. */
    final int memberships;

    final Workspace.Pool workspaces;

    private final Alphabet alphabet;
    private final @Nullable LengthIndex[] byLength;

    // These are by word number. Words are numbered by length, and within one length in the order of the list.
    private final String[] words;
    private final short[] lengths;
    private final byte[] rarities;

    /** A dictionary has each word's alphabetical rank here, which is faster to compare than its text. */
    private int @Nullable [] ranks;

    private final Map<Move, StoredNeighbors> stored = new ConcurrentHashMap<>();
    private int rarest = Rarity.EVERYDAY;

    /** Indexes a list for one request: only the wanted lengths, and only for the given moves. */
    public static WordGraph ofList(
            List<String> words, Language language, IntPredicate wantedLengths, Set<Move> moves, Budget budget) {
        return new WordGraph(words, language, wantedLengths, moves.contains(Move.ANAGRAM), budget);
    }

    /** Indexes words with distinct letters for any number of requests, with any moves, and stores their neighbours. */
    public static WordGraph ofDictionary(List<String> words, Language language, ToIntFunction<String> rarity) {
        List<String> sorted = words.stream().sorted(Words.ALPHABETICAL).toList();
        WordGraph graph = ofSorted(sorted, language, rank -> rarity.applyAsInt(sorted.get(rank)));
        graph.storeNeighbors();
        return graph;
    }

    /** The same for words in alphabetical order, but with no neighbours stored yet. */
    public static WordGraph ofSorted(List<String> sorted, Language language, IntUnaryOperator rarityByRank) {
        WordGraph graph = new WordGraph(sorted, language, length -> true, true, Budget.UNLIMITED);
        graph.ranks = new int[graph.size()];
        for (int rank = 0; rank < sorted.size(); rank++) {
            int word = graph.number(sorted.get(rank));
            graph.ranks[word] = rank;
            graph.rarities[word] = (byte) rarityByRank.applyAsInt(rank);
            graph.rarest = Math.max(graph.rarest, graph.rarities[word]);
        }
        return graph;
    }

    /**
     * Makes a dictionary's searches several times as fast; they may go on meanwhile. Returns the bytes that it adds.
     */
    public synchronized long storeNeighbors() {
        long before = bytes();
        for (Move move : Move.values()) {
            if (stored(move) == null) {
                stored.put(move, new StoredNeighbors(this, move));
            }
        }
        return bytes() - before;
    }

    private WordGraph(
            List<String> list, Language language, IntPredicate wantedLengths, boolean anagrams, Budget budget) {
        alphabet = new Alphabet(language);
        budget.reserve(21L * list.size());
        String[][] entries = splitByLength(list, language, wantedLengths, budget);
        byLength = new LengthIndex[entries.length];
        int wordCount = 0;
        int membershipCount = 0;
        for (int length = 1; length < entries.length; length++) {
            if (entries[length].length > 0) {
                LengthIndex index =
                        new LengthIndex(entries[length], alphabet, wordCount, membershipCount, anagrams, budget);
                byLength[length] = index;
                wordCount += index.words.length;
                membershipCount += (length + 1) * index.words.length;
            }
        }
        words = new String[wordCount];
        lengths = new short[wordCount];
        for (LengthIndex index : byLength) {
            if (index != null) {
                System.arraycopy(index.words, 0, words, index.firstWord, index.words.length);
                Arrays.fill(lengths, index.firstWord, index.firstWord + index.words.length, (short) index.length);
            }
        }
        rarities = new byte[wordCount];
        Arrays.fill(rarities, (byte) Rarity.EVERYDAY);
        memberships = membershipCount;
        // A search needs one more number, for a begin that is not in the list.
        workspaces = new Workspace.Pool(wordCount + 1, memberships);
    }

    /** Returns the list's words by their length. A length that is not wanted gets none. */
    private static String[][] splitByLength(
            List<String> list, Language language, IntPredicate wantedLengths, Budget budget) {
        String[] all = list.toArray(String[]::new);
        int[] counts = new int[8];
        short[] lengths = new short[all.length];
        for (int i = 0; i < all.length; i++) {
            int length = language.length(all[i]);
            lengths[i] = (short) length;
            if (language.isSet()) {
                budget.spend(4L * length);
            }
            counts = length < counts.length ? counts : Arrays.copyOf(counts, length + 1);
            counts[length]++;
        }
        String[][] entries = new String[counts.length][];
        int left = 0;
        for (int length = 0; length < counts.length; length++) {
            counts[length] = wantedLengths.test(length) ? counts[length] : 0;
            entries[length] = counts[length] == all.length ? all : new String[counts[length]];
            left += entries[length] == all ? 0 : counts[length];
        }
        for (int i = all.length - 1; left > 0; i--) {
            int length = lengths[i];
            if (counts[length] > 0) {
                entries[length][--counts[length]] = all[i];
                left--;
            }
        }
        return entries;
    }

    /** About how much heap a dictionary's graph holds, with its words and idle workspaces. */
    public long bytes() {
        return Workspace.Pool.MOST_IDLE * workspaces.bytesEach()
                + 11L * size()
                + stored.values().stream().mapToLong(StoredNeighbors::bytes).sum()
                + Arrays.stream(byLength)
                        .mapToLong(index -> index == null ? 0 : index.bytes())
                        .sum();
    }

    public Alphabet alphabet() {
        return alphabet;
    }

    public Language language() {
        return alphabet.language();
    }

    /** The number of distinct words. They are numbered from 0. */
    public int size() {
        return words.length;
    }

    /** The word's number, or {@link #NONE} if it is not listed. */
    public int number(String word) {
        long bytes = alphabet.inBytes(word);
        LengthIndex likely = index(word.length());
        if (bytes != -1 && likely != null && likely.holdsBytes()) {
            return likely.find(bytes);
        }
        int[] letters = alphabet.letters(word);
        LengthIndex index = index(letters.length);
        return index == null ? NONE : index.find(letters);
    }

    public boolean contains(String word) {
        return number(word) != NONE;
    }

    public String word(int word) {
        return words[word];
    }

    public int rarity(int word) {
        return rarities[word];
    }

    int rarest() {
        return rarest;
    }

    /** Compares two listed words alphabetically. */
    public int compare(int word, int other) {
        return ranks == null ? Words.ALPHABETICAL.compare(words[word], words[other]) : ranks[word] - ranks[other];
    }

    /** The lengths that some word has, shortest first. */
    public int[] lengths() {
        return IntStream.range(0, byLength.length)
                .filter(length -> byLength[length] != null)
                .toArray();
    }

    /** The words of one length, in the order of their numbers. In a dictionary, that is alphabetical. */
    public List<String> wordsOfLength(int length) {
        LengthIndex index = index(length);
        return index == null ? List.of() : Collections.unmodifiableList(Arrays.asList(index.words));
    }

    public IntStream numbersOfLength(int length) {
        LengthIndex index = index(length);
        return index == null
                ? IntStream.empty()
                : IntStream.range(index.firstWord, index.firstWord + index.words.length);
    }

    @Nullable
    LengthIndex index(int length) {
        return length < byLength.length ? byLength[length] : null;
    }

    LengthIndex indexOf(int word) {
        return Objects.requireNonNull(byLength[lengths[word]]);
    }

    @Nullable
    StoredNeighbors stored(Move move) {
        return stored.get(move);
    }

    /**
     * A pass lists a group up to this size for each of its members, since their stored neighbours hold it too. An
     * inline list stores nothing, so all its groups are opened only once.
     */
    int smallGroupSize() {
        return ranks == null ? 0 : SMALL_GROUP_SIZE;
    }

    /** Adds, once each, the words that have one letter more or one letter less. */
    void addLongerAndShorter(int[] letters, IntList out) {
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
