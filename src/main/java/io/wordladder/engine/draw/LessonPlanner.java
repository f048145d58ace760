package io.wordladder.engine.draw;

import io.wordladder.engine.draw.LessonSearch.Ladder;
import io.wordladder.engine.index.Subgraph;
import io.wordladder.engine.model.LessonOrder;
import io.wordladder.engine.search.ExtendedGraph;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.function.Predicate;

/**
 * Covers a class's practice words with few ladders. It is the greedy algorithm for set cover: each round takes the
 * ladder that has the most practice words that are not covered yet.
 */
public final class LessonPlanner {

    private LessonPlanner() {}

    public static List<List<String>> plan(Subgraph allowed, LessonOrder order) {
        try (ExtendedGraph graph = new ExtendedGraph(allowed, order.practice())) {
            LessonSearch search = new LessonSearch(graph, order);

            Map<Integer, Ladder> bestByEnd = new TreeMap<>();
            for (int i = 0; i < order.practice().size(); i++) {
                bestByEnd.computeIfAbsent(graph.numberOfGiven(i), search::bestTo);
            }
            List<List<Integer>> ladders = new ArrayList<>(cover(bestByEnd, search, graph));
            for (List<Integer> ladder : List.copyOf(ladders)) {
                Predicate<Integer> isOnAnother =
                        word -> ladders.stream().anyMatch(other -> !other.equals(ladder) && other.contains(word));
                // Other ladders may have come to pass through all its practice words.
                if (ladder.stream().filter(graph::isGiven).allMatch(isOnAnother)) {
                    ladders.remove(ladder);
                }
            }
            Function<List<Integer>, List<String>> spelt =
                    ladder -> ladder.stream().map(graph::wordAsGiven).toList();
            return ladders.stream().map(spelt).toList();
        }
    }

    /** Takes ladders until every end is on one. Returns them in the order of their ends. */
    private static Collection<List<Integer>> cover(
            Map<Integer, Ladder> bestByEnd, LessonSearch search, ExtendedGraph graph) {
        // A word with few neighbours has few ladders, so it gets the first pick of the words that could share one.
        Comparator<Map.Entry<Integer, Ladder>> firstToTake =
                Comparator.comparingInt(best -> -best.getValue().newPractice());
        firstToTake = firstToTake.thenComparingInt(
                best -> graph.neighbors(best.getKey()).size());
        Map<Integer, List<Integer>> chosenByEnd = new TreeMap<>();
        while (!bestByEnd.isEmpty()) {
            Map.Entry<Integer, Ladder> first = Collections.min(bestByEnd.entrySet(), firstToTake);
            List<Integer> chosen = first.getValue().words();
            chosenByEnd.put(first.getKey(), chosen);
            chosen.forEach(search.taken::set);
            chosen.forEach(bestByEnd::remove);
            // Taking a ladder makes only those worse that share a word with it.
            bestByEnd.replaceAll((end, best) ->
                    Collections.disjoint(best.words(), chosen) ? best : Objects.requireNonNull(search.bestTo(end)));
        }
        return chosenByEnd.values();
    }
}
