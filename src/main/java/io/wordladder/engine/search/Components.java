package io.wordladder.engine.search;

import io.wordladder.engine.index.Neighbors;
import io.wordladder.engine.index.Subgraph;
import io.wordladder.engine.index.Workspace;
import io.wordladder.engine.model.HeapSize;
import io.wordladder.engine.model.LengthStatistics;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.IntSummaryStatistics;
import java.util.List;

/** The sets of words that ladders connect in the classic game. */
public final class Components {
    private Components() {}

    /** Splits the allowed words of one length into components. */
    static List<int[]> of(Subgraph classic, int length) {
        List<int[]> components = new ArrayList<>();
        BitSet placed = new BitSet();
        for (int word : classic.graph().numbersOfLength(length).toArray()) {
            if (!placed.get(word) && !classic.isBarred(word)) {
                List<int[]> levels = Levels.around(classic, classic.graph().word(word), Integer.MAX_VALUE);
                int[] component = levels.stream().flatMapToInt(Arrays::stream).toArray();
                classic.budget().reserve(HeapSize.LIST_ENTRY + HeapSize.ofArray(component.length, Integer.BYTES));
                Arrays.stream(component).forEach(placed::set);
                components.add(component);
            }
        }
        return components;
    }

    public static LengthStatistics statistics(Subgraph classic, int length) {
        List<int[]> components = of(classic, length);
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
