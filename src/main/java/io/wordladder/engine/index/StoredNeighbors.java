package io.wordladder.engine.index;

import io.wordladder.engine.model.Budget;
import io.wordladder.engine.model.Move;
import io.wordladder.engine.model.Rarity;
import io.wordladder.engine.model.Rules;
import java.util.List;
import java.util.Set;

/**
 * Each word's neighbours under one move, listed ahead of time for a graph that is searched often. They are stored
 * commonest first, so those within any {@code maxRarity} are a prefix of the list.
 *
 * <p>A word that has very many neighbours, or is in a large group, is called crowded and has none stored. Otherwise
 * memory would grow with the square of a group.
 */
final class StoredNeighbors {
    private static final int COUNT_BITS = 6;
    private static final int CROWDED = (1 << COUNT_BITS) - 1;

    /** At least this many ints are copied for each word. A copy of a fixed length has no branch to mispredict. */
    private static final int BLOCK = 16;

    /**
     * For each word, the high half says where its neighbours start. The low half holds five counts, one for each
     * {@code maxRarity}: the length of the prefix, or {@code CROWDED}.
     */
    private final long[] entries;

    private final int[] neighbors;

    StoredNeighbors(WordGraph graph, Move move, Budget memory) {
        Rules anyWord = new Rules(Set.of(move), List.of(), Rarity.OBSCURE, true);
        Subgraph whole = new Subgraph(graph, anyWord, Budget.UNLIMITED);
        entries = new long[graph.size()];
        IntList all = new IntList();
        Neighbors found = whole.newNeighbors();
        for (int word = 0; word < entries.length; word++) {
            if (entries[word] == 0) {
                found.clear();
                whole.lookUp(word, move, found);
                boolean crowded = found.size >= CROWDED || found.groupCount() > 0;
                entries[word] = crowded ? -1 : append(found, graph, all);
                markLargeGroupsCrowded(found);
            }
        }
        all.addAll(new int[BLOCK]);
        neighbors = all.toArray();
        memory.reserve((long) Long.BYTES * entries.length + (long) Integer.BYTES * neighbors.length);
    }

    /** Appends the found words to {@code all}, commonest first, and returns their entry. */
    private static long append(IntList found, WordGraph graph, IntList all) {
        int start = all.size;
        long entry = (long) start << Integer.SIZE;
        for (int rarity = Rarity.EVERYDAY; rarity <= Rarity.OBSCURE && found.size > 0; rarity++) {
            for (int i = 0; i < found.size; i++) {
                if (graph.rarity(found.items[i]) == rarity) {
                    all.add(found.items[i]);
                }
            }
            entry |= (long) (all.size - start) << shiftOf(rarity);
        }
        return entry;
    }

    private void markLargeGroupsCrowded(Neighbors found) {
        for (int group = 0; group < found.groupCount(); group++) {
            for (int i = found.groupStart(group); i < found.groupEnd(group); i++) {
                entries[found.items[i]] = -1;
            }
        }
    }

    private static int shiftOf(int maxRarity) {
        return (maxRarity - Rarity.EVERYDAY) * COUNT_BITS;
    }

    /** Adds the neighbours of a range of words. Returns the index of the first crowded one, or else {@code to}. */
    int addUntilCrowded(int[] words, int from, int to, int maxRarity, IntList out) {
        out.makeRoom((to - from) * CROWDED);
        for (int i = from; i < to; i++) {
            long entry = entries[words[i]];
            int count = (int) (entry >>> shiftOf(maxRarity)) & CROWDED;
            if (count == CROWDED) {
                return i;
            }
            System.arraycopy(neighbors, (int) (entry >>> Integer.SIZE), out.items, out.size, Math.max(BLOCK, count));
            out.size += count;
        }
        return to;
    }
}
