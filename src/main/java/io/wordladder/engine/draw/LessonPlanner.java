package io.wordladder.engine.draw;

import io.wordladder.engine.index.Subgraph;
import io.wordladder.engine.model.Lesson;
import io.wordladder.engine.model.LessonOrder;
import io.wordladder.engine.search.ExtendedGraph;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;

/**
 * Covers a class's practice words with few ladders. It is the greedy algorithm for set cover: each round takes the ladder that
 * has the most practice words that are not covered yet.
 */
public final class LessonPlanner {
    private final ExtendedGraph graph;
    private final LessonOrder order;

    /** The words of the ladders that have been taken. */
    private final BitSet taken = new BitSet();

    private LessonPlanner(ExtendedGraph graph, LessonOrder order) {
        this.graph = graph;
        this.order = order;
    }

    public static Lesson plan(Subgraph allowed, LessonOrder order) {
        try (ExtendedGraph graph = new ExtendedGraph(allowed, order.practice())) {
            return new LessonPlanner(graph, order).plan();
        }
    }

    private Lesson plan() {
        LessonSearch search = new LessonSearch(graph, order, taken);
        List<String> unused = new ArrayList<>();
        Map<Integer, LessonSearch.Ladder> bestByEnd = new TreeMap<>();
        for (int i = 0; i < order.practice().size(); i++) {
            LessonSearch.Ladder best = search.bestTo(graph.numberOfGiven(i));
            if (best == null) {
                unused.add(order.practice().get(i));
            } else {
                bestByEnd.put(graph.numberOfGiven(i), best);
            }
        }
        // A word with few neighbours has few ladders, so it gets the first pick of the words that it could share one
        // with.
        Comparator<Integer> firstToTake = Comparator.comparingInt((Integer end) ->
                        -Objects.requireNonNull(bestByEnd.get(end)).newPractice())
                .thenComparingInt(end -> graph.neighbors(end).size());
        Map<Integer, List<Integer>> chosenByEnd = new TreeMap<>();
        while (!bestByEnd.isEmpty()) {
            int first = Collections.min(bestByEnd.keySet(), firstToTake);
            List<Integer> chosen = Objects.requireNonNull(bestByEnd.get(first)).words();
            chosenByEnd.put(first, chosen);
            chosen.forEach(taken::set);
            chosen.forEach(bestByEnd::remove);
            // Taking a ladder makes only those worse that share a word with it.
            bestByEnd.replaceAll((end, best) ->
                    Collections.disjoint(best.words(), chosen) ? best : Objects.requireNonNull(search.bestTo(end)));
        }
        List<List<Integer>> ladders = new ArrayList<>(chosenByEnd.values());
        for (List<Integer> ladder : chosenByEnd.values()) {
            if (ladder.stream()
                    .filter(graph::isGiven)
                    .allMatch(word -> ladders.stream()
                                    .filter(other -> other.contains(word))
                                    .count()
                            > 1)) {
                // Later ladders have passed through all its practice words.
                ladders.remove(ladder);
            }
        }
        return new Lesson(
                ladders.stream()
                        .map(ladder -> ladder.stream().map(graph::wordAsGiven).toList())
                        .toList(),
                unused);
    }
}
