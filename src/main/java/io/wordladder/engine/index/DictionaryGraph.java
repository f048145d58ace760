package io.wordladder.engine.index;

import io.wordladder.engine.model.Budget;
import io.wordladder.engine.model.HeapSize;
import io.wordladder.engine.model.Move;
import io.wordladder.engine.model.Rarity;
import io.wordladder.engine.words.Language;
import io.wordladder.engine.words.WordList;
import io.wordladder.engine.words.Words;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Collection;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.IntUnaryOperator;
import java.util.function.ToIntFunction;
import org.jspecify.annotations.Nullable;

/**
 * The graph of a dictionary. It serves many requests, so it works out ahead of time whatever makes a search faster.
 * Searches only read it, so any number of them may share it.
 */
public final class DictionaryGraph extends WordGraph {
    /** Groups up to this size are part of their members' stored neighbours. */
    private static final int SMALL_GROUP_SIZE = 32;

    // These are by word number. A rank is a word's place in alphabetical order, which is faster to compare than text.
    private final String[] words;
    private final byte[] rarities;
    private final int[] ranks;
    private final BitSet hidden;
    private final int[] hiddenNumbers;

    private final int rarest;
    private final Map<Move, StoredNeighbors> stored = new ConcurrentHashMap<>();
    private final Tally memory;

    /** A budget that has no limits, but counts the bytes that the graph's parts reserve. */
    private static final class Tally implements Budget {
        private final AtomicLong bytes = new AtomicLong();

        @Override
        public void spend(long effort) {}

        @Override
        public void reserve(long more) {
            bytes.addAndGet(more);
        }

        @Override
        public void release(long fewer) {
            bytes.addAndGet(-fewer);
        }
    }

    /**
     * Indexes words that have distinct letters and are in alphabetical order. Their neighbours are not stored yet.
     *
     * @param rarityByRank gives the rarity of the word at each place in that order
     * @param hiddenWords may have words that are not listed
     */
    public DictionaryGraph(
            List<String> sorted, Language language, IntUnaryOperator rarityByRank, Collection<String> hiddenWords) {
        this(sorted, language, rarityByRank, hiddenWords, new Tally());
    }

    private DictionaryGraph(
            List<String> sorted,
            Language language,
            IntUnaryOperator rarityByRank,
            Collection<String> hiddenWords,
            Tally memory) {
        super(WordList.of(sorted, language), length -> true, true, memory);
        this.memory = memory;
        hidden = numbers(hiddenWords);
        hiddenNumbers = hidden.stream().toArray();
        words = new String[size()];
        rarities = new byte[size()];
        ranks = new int[size()];
        int highest = Rarity.EVERYDAY;
        long textBytes = 0;
        for (int word = 0; word < size(); word++) {
            ranks[word] = indexOf(word).entry(word);
            words[word] = sorted.get(ranks[word]);
            rarities[word] = (byte) rarityByRank.applyAsInt(ranks[word]);
            highest = Math.max(highest, rarities[word]);
            textBytes += HeapSize.ofText(words[word]);
        }
        rarest = highest;
        memory.reserve(textBytes + HeapSize.ofArray(size(), HeapSize.REFERENCE + Byte.BYTES + Integer.BYTES));
        memory.reserve(Workspace.Pool.MOST_IDLE * workspaces.bytesEach());
    }

    /** Indexes words that have distinct letters, in any order, and stores their neighbours. */
    public static DictionaryGraph of(Collection<String> words, Language language, ToIntFunction<String> rarity) {
        List<String> sorted = words.stream().sorted(Words.ALPHABETICAL).toList();
        DictionaryGraph graph =
                new DictionaryGraph(sorted, language, rank -> rarity.applyAsInt(sorted.get(rank)), List.of());
        graph.storeNeighbors();
        return graph;
    }

    /** Makes searches several times as fast. They may go on while this runs, and give the same answers. */
    public synchronized void storeNeighbors() {
        for (Move move : Move.values()) {
            if (!stored.containsKey(move)) {
                StoredNeighbors neighbors = new StoredNeighbors(this, move);
                memory.reserve(neighbors.bytes());
                stored.put(move, neighbors);
            }
        }
    }

    /** About how much heap the graph holds now, with its words and idle workspaces. */
    public long bytes() {
        return memory.bytes.get();
    }

    /** What {@link #bytes} will come to for so many English words. */
    public static long bytesFor(int words) {
        return (170L + 18L * Workspace.Pool.MOST_IDLE) * words;
    }

    /** The words of one length, in alphabetical order. */
    public List<String> wordsOfLength(int length) {
        LengthIndex index = index(length);
        return index == null
                ? List.of()
                : Collections.unmodifiableList(Arrays.asList(words).subList(index.firstWord, index.endWord()));
    }

    @Override
    public String word(int word) {
        return words[word];
    }

    @Override
    public int rarity(int word) {
        return rarities[word];
    }

    @Override
    public boolean isHidden(int word) {
        return hidden.get(word);
    }

    @Override
    int[] hiddenWords() {
        return hiddenNumbers;
    }

    @Override
    public int compare(int word, int other) {
        return ranks[word] - ranks[other];
    }

    @Override
    public int rarest() {
        return rarest;
    }

    @Override
    @Nullable
    StoredNeighbors stored(Move move) {
        return stored.get(move);
    }

    @Override
    int smallGroupSize() {
        return SMALL_GROUP_SIZE;
    }
}
