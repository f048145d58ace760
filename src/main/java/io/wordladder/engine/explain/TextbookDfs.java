package io.wordladder.engine.explain;

import io.wordladder.engine.model.AlgorithmRun;
import io.wordladder.engine.model.HeapSize;
import io.wordladder.engine.search.SearchGraph;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Predicate;

/**
 * Follows one way as far as it goes before trying another. The first ladder found may be a long one, so
 * it has to keep looking. The two kinds differ only in which words they enter.
 */
public final class TextbookDfs {
    /** A word on the current ladder, and those of its neighbours that have not been tried yet. */
    private record Frame(Visit visit, Iterator<String> untried) {}

    /** A word is on the stack at most once, so it takes at most a frame, and an entry in two maps. */
    private static final int BYTES_PER_WORD = 5 * HeapSize.SMALL_OBJECT + 2 * HeapSize.HASH_ENTRY;

    private final SearchGraph graph;
    private final int neighborBudget;

    /**
     * A depth-first search enters the same words again and again, and sorting their neighbours would be most of its
     * work.
     */
    private final Map<String, List<String>> knownNeighbors = new HashMap<>();

    public TextbookDfs(SearchGraph graph, int neighborBudget) {
        this.graph = graph;
        this.neighborBudget = neighborBudget;
    }

    /** Enters any word that is not on the ladder in hand, and so tries them all: exponential time. */
    public AlgorithmRun backtracking() {
        Set<String> onLadder = new HashSet<>();
        return search("backtracking-dfs", visit -> onLadder.add(visit.word), visit -> onLadder.remove(visit.word));
    }

    /** Enters a word again whenever it is reached in fewer steps than before. */
    public AlgorithmRun iterative() {
        Map<String, Integer> fewestSteps = new HashMap<>();
        Predicate<Visit> isShorter = visit -> {
            boolean shorter = visit.steps < fewestSteps.getOrDefault(visit.word, Integer.MAX_VALUE);
            fewestSteps.merge(visit.word, visit.steps, Math::min);
            return shorter;
        };
        return search("iterative-dfs", isShorter, visit -> {});
    }

    /** The stack is explicit, because a ladder can be far deeper than the call stack. */
    private AlgorithmRun search(String algorithm, Predicate<Visit> enter, Consumer<Visit> leave) {
        Deque<Frame> stack = new ArrayDeque<>();
        Visit best = null;
        int expanded = 0;
        long looked = 0;
        Visit visit = new Visit(graph.begin(), null);
        while (true) {
            if (visit.word.equals(graph.target())) {
                best = best == null || visit.steps < best.steps ? visit : best;
            } else if (enter.test(visit)) {
                List<String> neighbors = knownNeighbors.computeIfAbsent(visit.word, this::listNeighbors);
                graph.budget().spend(4L * neighbors.size());
                expanded++;
                looked += neighbors.size();
                if (looked > neighborBudget) {
                    return new AlgorithmRun(algorithm, false, null, null, null, expanded);
                }
                stack.push(new Frame(visit, neighbors.iterator()));
            }
            while (!stack.isEmpty() && !stack.element().untried().hasNext()) {
                leave.accept(stack.pop().visit());
            }
            if (stack.isEmpty()) {
                return AlgorithmRun.of(algorithm, Visit.pathTo(best), expanded);
            }
            visit = new Visit(stack.element().untried().next(), stack.element().visit());
        }
    }

    private List<String> listNeighbors(String word) {
        List<String> neighbors = graph.neighbors(word);
        graph.budget().reserve(BYTES_PER_WORD + HeapSize.ofArray(neighbors.size(), HeapSize.REFERENCE));
        return neighbors;
    }
}
