package io.wordladder.engine.index;

import io.wordladder.engine.model.Budget;
import io.wordladder.engine.model.HeapSize;
import io.wordladder.engine.model.Move;
import io.wordladder.engine.model.Rarity;
import io.wordladder.engine.words.Language;
import io.wordladder.engine.words.WordList;
import java.util.BitSet;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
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

    /**
     * Indexes words that have distinct letters and are in alphabetical order. {@code hiddenWords} may have others too.
     */
    public DictionaryGraph(
            List<String> sorted,
            Language language,
            byte[] rarityByRank,
            Collection<String> hiddenWords,
            Budget memory) {
        super(WordList.of(sorted, language), length -> true, true, memory);
        hidden = numbers(hiddenWords);
        hiddenNumbers = hidden.stream().toArray();
        words = new String[size()];
        rarities = new byte[size()];
        ranks = new int[size()];
        int highest = Rarity.EVERYDAY;
        for (int word = 0; word < size(); word++) {
            ranks[word] = indexOf(word).entry(word);
            words[word] = sorted.get(ranks[word]);
            rarities[word] = rarityByRank[ranks[word]];
            highest = Math.max(highest, rarities[word]);
            memory.reserve(HeapSize.ofText(words[word]) + HeapSize.REFERENCE + Byte.BYTES + Integer.BYTES);
        }
        rarest = highest;
        memory.reserve(Workspace.MOST_IDLE * Workspace.bytes(this));
    }

    /** Makes searches several times as fast. They may go on while this runs, and give the same answers. */
    public void storeNeighbors(Budget memory) {
        for (Move move : Move.values()) {
            stored.put(move, new StoredNeighbors(this, move, memory));
        }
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
