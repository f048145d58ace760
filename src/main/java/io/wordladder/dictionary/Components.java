package io.wordladder.dictionary;

import io.wordladder.index.Subgraph;
import io.wordladder.search.Levels;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** Splits the words of one length into components: the sets of words that ladders connect. */
final class Components {
    private static final int BYTES_PER_WORD = 80;

    private Components() {}

    static List<List<String>> of(Subgraph classic, int length) {
        List<String> words = classic.graph().wordsOfLength(length);
        classic.budget().reserve((long) BYTES_PER_WORD * words.size());
        List<List<String>> components = new ArrayList<>();
        Set<String> placed = new HashSet<>();
        for (String word : words) {
            if (!placed.contains(word)) {
                List<String> component = new ArrayList<>(1);
                Levels.around(classic, word, Integer.MAX_VALUE).forEach(component::addAll);
                placed.addAll(component);
                components.add(component);
                classic.budget().spend((long) length * component.size());
            }
        }
        return components;
    }
}
