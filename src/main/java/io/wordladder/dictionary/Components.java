package io.wordladder.dictionary;

import io.wordladder.engine.Budget;
import io.wordladder.engine.Maze;
import io.wordladder.engine.Rings;
import io.wordladder.engine.Rules;
import io.wordladder.engine.WordGraph;
import io.wordladder.engine.Words;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** Splits the words of one length into the sets that ladders connect, under the move "change". */
final class Components {

    private static final int BYTES_PER_WORD = 80;

    private Components() {}

    static List<List<String>> of(WordGraph graph, int length, Budget budget) {
        List<String> words = graph.wordsOfLength(length);
        budget.reserve((long) BYTES_PER_WORD * words.size());
        List<List<String>> components = new ArrayList<>();
        Set<String> placed = new HashSet<>();
        for (String word : words) {
            if (!placed.contains(word)) {
                List<String> component = new ArrayList<>(1);
                ringsAround(graph, word, budget).forEach(component::addAll);
                placed.addAll(component);
                components.add(component);
                budget.spend((long) length * component.size());
            }
        }
        return components;
    }

    /** The word's whole component, by distance. */
    static List<List<String>> ringsAround(WordGraph graph, String word, Budget budget) {
        return Rings.around(Maze.around(Rules.classic(graph, Words.OBSCURE), word, budget), Integer.MAX_VALUE);
    }
}
