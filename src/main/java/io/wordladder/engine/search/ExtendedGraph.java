package io.wordladder.engine.search;

import io.wordladder.engine.index.Neighbors;
import io.wordladder.engine.index.Subgraph;
import io.wordladder.engine.index.WordGraph;
import io.wordladder.engine.index.Workspace;
import io.wordladder.engine.model.Budget;
import io.wordladder.engine.model.HeapSize;
import io.wordladder.engine.words.Alphabet;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.stream.IntStream;

/**
 * The legal words of a {@link Subgraph}, and some given words that are legal whatever the list and the rules say.
 * The given words are numbered after the listed ones. If one is listed too, its listed number is never a neighbour.
 */
public final class ExtendedGraph implements AutoCloseable {
    private final Subgraph subgraph;
    private final WordGraph words;
    private final Budget budget;
    private final List<String> given;
    private final BitSet listedAsGiven;

    /** For each given word, the sorted numbers of its legal neighbours, listed or given. */
    private final int[][] neighborsOfGiven;

    private final BitSet besideAGivenWord = new BitSet();
    private final Workspace workspace;

    public ExtendedGraph(Subgraph subgraph, List<String> given) {
        this.subgraph = subgraph;
        this.given = given;
        words = subgraph.graph();
        budget = subgraph.budgetForNewResult();
        listedAsGiven = words.numbers(given);
        List<int[]> letters = Alphabet.lettersAmong(given, words.language());
        neighborsOfGiven = new int[given.size()][];
        for (int i = 0; i < given.size(); i++) {
            int[] own = letters.get(i);
            IntStream listed =
                    Arrays.stream(subgraph.listedNeighbors(given.get(i))).filter(this::isLegal);
            IntStream others = IntStream.range(0, given.size())
                    .filter(other -> subgraph.joins(own, letters.get(other)))
                    .map(this::numberOfGiven);
            neighborsOfGiven[i] = IntStream.concat(listed, others).toArray();
            budget.spend((long) given.size() * own.length);
            budget.reserve(HeapSize.ofArray(neighborsOfGiven[i].length, Integer.BYTES));
            Arrays.stream(neighborsOfGiven[i]).forEach(besideAGivenWord::set);
        }
        workspace = subgraph.borrowWorkspace();
    }

    public WordGraph listed() {
        return words;
    }

    /** What is reserved here counts as dropped once the graph is closed. */
    public Budget budget() {
        return budget;
    }

    /** The number of the given word that has this index. */
    public int numberOfGiven(int index) {
        return words.size() + index;
    }

    public boolean isGiven(int word) {
        return word >= words.size();
    }

    /** Whether the rules allow a listed word, and it is none of the given ones. */
    public boolean isLegal(int listed) {
        return !subgraph.isBarred(listed) && !listedAsGiven.get(listed);
    }

    /** A listed word as the list spells it, and a given one as it was given. */
    public String wordAsGiven(int word) {
        return isGiven(word) ? given.get(word - words.size()) : words.word(word);
    }

    /** The word as the list spells it, or as it was given if the list lacks it. */
    public String word(int word) {
        int listed = isGiven(word) ? words.number(wordAsGiven(word)) : word;
        return listed == WordGraph.NONE ? wordAsGiven(word) : words.word(listed);
    }

    /** All neighbours of a word. The list is valid until the next call. */
    public Neighbors neighbors(int word) {
        startPass();
        return newNeighbors(word);
    }

    /** After this, {@link #newNeighbors} may list every word again. */
    public void startPass() {
        workspace.neighbors().forgetOpenedGroups();
    }

    /**
     * The neighbours of a word, less the large groups that this pass has opened already, so that a pass takes linear
     * time. The list is valid until the next call.
     */
    public Neighbors newNeighbors(int word) {
        Neighbors found = workspace.neighbors();
        found.clear();
        if (isGiven(word)) {
            found.addAll(neighborsOfGiven[word - words.size()]);
            budget.spend(1L + found.size());
            return found;
        }
        subgraph.addNeighbors(word, found);
        if (besideAGivenWord.get(word)) {
            found.removeIf(0, listedAsGiven::get);
            for (int i = 0; i < given.size(); i++) {
                if (Arrays.binarySearch(neighborsOfGiven[i], word) >= 0) {
                    found.add(numberOfGiven(i));
                }
            }
            budget.spend(given.size());
        }
        return found;
    }

    @Override
    public void close() {
        workspace.close();
    }
}
