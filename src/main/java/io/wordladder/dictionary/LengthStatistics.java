package io.wordladder.dictionary;

import io.swagger.v3.oas.annotations.media.Schema;
import io.wordladder.guard.Budget;
import io.wordladder.index.Neighbors;
import io.wordladder.index.Subgraph;
import io.wordladder.index.WordGraph;
import io.wordladder.index.Workspace;
import io.wordladder.search.Levels;
import io.wordladder.words.Rules;
import java.util.IntSummaryStatistics;
import java.util.List;

/**
 * How the words of one length hang together under the move `change`.
 *
 * @param length The letters in each word.
 * @param wordCount The words of that length.
 * @param edges The pairs of words that are one move apart.
 * @param components The sets of words that ladders connect, isolated words included.
 * @param largestComponent The words in the largest such set.
 * @param isolated The words that have no neighbour.
 */
@Schema(name = "Length")
public record LengthStatistics(
        int length, int wordCount, long edges, int components, int largestComponent, int isolated) {

    static LengthStatistics of(WordGraph graph, int length, Budget budget) {
        Subgraph classic = new Subgraph(graph, Rules.CLASSIC, budget);
        List<List<String>> components = Levels.components(classic, length);
        IntSummaryStatistics sizes = components.stream().mapToInt(List::size).summaryStatistics();
        int isolated =
                (int) components.stream().filter(words -> words.size() == 1).count();
        return new LengthStatistics(
                length, (int) sizes.getSum(), edges(classic, length), components.size(), sizes.getMax(), isolated);
    }

    /** Adds up the degrees, which count each edge twice. A large group is listed once, for all its members. */
    private static long edges(Subgraph classic, int length) {
        long degrees = 0;
        try (Workspace workspace = classic.borrowWorkspace()) {
            Neighbors neighbors = workspace.neighbors;
            for (String word : classic.graph().wordsOfLength(length)) {
                neighbors.clear();
                classic.addNeighbors(classic.graph().number(word), neighbors);
                degrees += neighbors.size;
                for (int group = 0; group < neighbors.groupBounds.size; group += 2) {
                    long others = (long) neighbors.groupBounds.items[group + 1] - neighbors.groupBounds.items[group];
                    degrees += others * others;
                }
                classic.budget().spend(length + neighbors.size);
            }
        }
        return degrees / 2;
    }
}
