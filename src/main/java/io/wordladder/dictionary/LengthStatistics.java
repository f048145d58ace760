package io.wordladder.dictionary;

import io.wordladder.engine.Budget;
import io.wordladder.engine.WordGraph;
import java.util.IntSummaryStatistics;
import java.util.List;

/** How the words of one length hang together under the move "change". An isolated word is a component. */
public record LengthStatistics(
        int length, int wordCount, long edges, int components, int largestComponent, int isolated) {

    static LengthStatistics of(WordGraph graph, int length, Budget budget) {
        List<List<String>> components = Components.of(graph, length, budget);
        IntSummaryStatistics sizes = components.stream().mapToInt(List::size).summaryStatistics();
        long isolated = components.stream().filter(words -> words.size() == 1).count();
        return new LengthStatistics(
                length, (int) sizes.getSum(), graph.edges(length, budget), components.size(), sizes.getMax(), (int)
                        isolated);
    }
}
