package io.wordladder.engine.draw;

import io.wordladder.engine.index.WordGraph;
import io.wordladder.engine.model.Budget;
import java.util.Arrays;
import java.util.List;
import java.util.function.IntPredicate;

/**
 * The words that may be drawn as the ends of puzzles. An end is known by its index in this alphabetical table, so that
 * no draw depends on the order of the word list.
 */
final class EndTable {
    static final int NONE = -1;

    private final WordGraph graph;
    private final int[] wordOfEnd;

    /** The words of one length have consecutive numbers, from this one on. */
    private final int firstWord;

    /** For each of those words, the index of that end, or {@link #NONE}. */
    private final int[] endOfWord;

    /** Takes the words of one length that pass the test. */
    EndTable(WordGraph graph, int length, IntPredicate isEnd, Budget budget) {
        this.graph = graph;
        // endOfWord takes an int for each word. A series keeps a table of its own, with an int for each end.
        int candidates = (int) graph.numbersOfLength(length).count();
        budget.spend(candidates);
        budget.reserve((WordGraph.BYTES_TO_SORT + 2L * Integer.BYTES) * candidates);
        wordOfEnd = graph.alphabetical(graph.numbersOfLength(length).filter(isEnd));
        firstWord = graph.numbersOfLength(length).findFirst().orElse(0);
        endOfWord = new int[candidates];
        Arrays.fill(endOfWord, NONE);
        for (int end = 0; end < wordOfEnd.length; end++) {
            endOfWord[wordOfEnd[end] - firstWord] = end;
        }
    }

    int size() {
        return wordOfEnd.length;
    }

    String word(int end) {
        return graph.word(wordOfEnd[end]);
    }

    List<String> words() {
        return Arrays.stream(wordOfEnd).mapToObj(graph::word).toList();
    }

    /** The index of the word with this number, or {@link #NONE}. */
    int endOf(int word) {
        int index = word - firstWord;
        return index < 0 || index >= endOfWord.length ? NONE : endOfWord[index];
    }

    boolean contains(int word) {
        return endOf(word) != NONE;
    }
}
