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

    public static LengthStatistics of(WordGraph graph, int length, Budget budget) {
        Subgraph classic = new Subgraph(graph, Rules.ANY_WORD, budget);
        List<int[]> components = Levels.components(classic, length);
        IntSummaryStatistics sizes =
                components.stream().mapToInt(words -> words.length).summaryStatistics();
        int isolated =
                (int) components.stream().filter(words -> words.length == 1).count();
        return new LengthStatistics(
                length, (int) sizes.getSum(), edges(classic, length), components.size(), sizes.getMax(), isolated);
    }

    /**
     * Adds up the degrees, which count each edge twice. A large group is listed only for its first member, so the
     * degrees of its other members are added then.
     */
    private static long edges(Subgraph classic, int length) {
        long degrees = 0;
        try (Workspace workspace = classic.borrowWorkspace()) {
            Neighbors neighbors = workspace.neighbors();
            for (int word : classic.graph().numbersOfLength(length).toArray()) {
                neighbors.clear();
                classic.addNeighbors(word, neighbors);
                degrees += neighbors.size();
                for (int group = 0; group < neighbors.groupCount(); group++) {
                    long others = (long) neighbors.groupEnd(group) - neighbors.groupStart(group);
                    degrees += others * others;
                }
            }
        }
        return degrees / 2;
    }
}
