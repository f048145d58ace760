package io.wordladder.engine.draw;

import io.wordladder.engine.index.WordGraph;
import io.wordladder.engine.model.Budget;
import io.wordladder.engine.model.HeapSize;
import java.util.Arrays;
import java.util.function.IntPredicate;

/**
 * The words that may be drawn as the ends of puzzles. An end is known by its index in this alphabetical table, so that
 * no draw depends on the order of the word list.
 */
final class EndTable {
    static final int NONE = -1;

    /** Sorting boxes each word's number, and the work for each word is mostly that sort. */
    private static final int BYTES_PER_END = HeapSize.SMALL_OBJECT + 3 * Integer.BYTES;

    private static final int EFFORT_PER_END = 32;

    private final WordGraph graph;
    private final int[] wordOfEnd;

    /** For each word number, the index of that end, or {@link #NONE}. An unlisted word has the last number. */
    private final int[] endOfWord;

    /** Takes the words of one length that pass the test. */
    EndTable(WordGraph graph, int length, IntPredicate isEnd, Budget budget) {
        this.graph = graph;
        long candidates = graph.numbersOfLength(length).count();
        budget.spend(EFFORT_PER_END * candidates);
        budget.reserve(BYTES_PER_END * candidates + HeapSize.ofArray(graph.size() + 1, Integer.BYTES));
        wordOfEnd = graph.numbersOfLength(length)
                .filter(isEnd)
                .boxed()
                .sorted(graph::compare)
                .mapToInt(word -> word)
                .toArray();
        endOfWord = new int[graph.size() + 1];
        Arrays.fill(endOfWord, NONE);
        for (int end = 0; end < wordOfEnd.length; end++) {
            endOfWord[wordOfEnd[end]] = end;
        }
    }

    int size() {
        return wordOfEnd.length;
    }

    String word(int end) {
        return graph.word(wordOfEnd[end]);
    }

    /** The index of the word with this number, or {@link #NONE}. */
    int endOf(int word) {
        return word == WordGraph.NONE ? NONE : endOfWord[word];
    }

    boolean contains(int word) {
        return endOf(word) != NONE;
    }
}
