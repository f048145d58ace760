package io.wordladder.search;

import io.wordladder.guard.Budget;
import io.wordladder.guard.ChargedList;
import io.wordladder.guard.HeapSize;
import io.wordladder.index.IntList;
import io.wordladder.index.Marks;
import io.wordladder.index.Subgraph;
import io.wordladder.index.Workspace;
import java.util.BitSet;
import java.util.List;

/** The result of a breadth-first search from one word, with no target: the words at each distance. */
public final class Levels {
    private final List<int[]> levels;

    private Levels(Budget budget) {
        levels = new ChargedList<>(budget, Levels::bytesOf);
    }

    /** Searches up to {@code maxSteps} from the start, or until no word is left. */
    public static Levels around(Subgraph subgraph, String start, int maxSteps) {
        SearchGraph graph = new SearchGraph(subgraph, start, start);
        Levels result = new Levels(subgraph.budgetForNewResult());
        try (Workspace workspace = graph.borrowWorkspace()) {
            Frontier frontier = new Frontier(graph, workspace, Frontier.FORWARD, graph.begin);
            while (frontier.levelSize() > 0) {
                result.levels.add(frontier.level());
                if (frontier.depth == maxSteps) {
                    break;
                }
                // With no other side, there is never a meeting.
                frontier.grow(Marks.UNMARKED, workspace.scratch());
            }
        }
        return result;
    }

    /** Splits the allowed words of one length into components: the sets of words that ladders connect. */
    public static List<int[]> components(Subgraph classic, int length) {
        List<int[]> components = new ChargedList<>(classic.budget(), Levels::bytesOf);
        BitSet placed = new BitSet();
        for (int word : classic.graph().numbersOfLength(length).toArray()) {
            if (!placed.get(word) && !classic.isBarred(word)) {
                IntList component = new IntList();
                around(classic, classic.graph().word(word), Integer.MAX_VALUE)
                        .levels
                        .forEach(component::addAll);
                for (int i = 0; i < component.size(); i++) {
                    placed.set(component.get(i));
                }
                components.add(component.toArray());
            }
        }
        return components;
    }

    /** The distance of the furthest word that was reached. */
    public int depth() {
        return levels.size() - 1;
    }

    /**
     * The numbers of the words at a distance, in no set order. Distance 0 has the start alone. If that is not listed,
     * its number is the graph's size.
     */
    public int[] at(int distance) {
        return distance <= depth() ? levels.get(distance) : new int[0];
    }

    private static long bytesOf(int[] words) {
        return HeapSize.ofArray(words.length, Integer.BYTES);
    }
}
