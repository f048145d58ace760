package io.wordladder.engine.explain;

import io.wordladder.engine.model.Budget;
import io.wordladder.engine.model.HeapSize;
import io.wordladder.engine.search.SearchGraph;
import java.util.ArrayDeque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Queue;
import java.util.function.Function;

/** The words that one breadth-first search has reached. */
final class Visits {

    /** The heap that a visit takes, with its entries in the map, a queue and a level. */
    private static final int BYTES_EACH = HeapSize.SMALL_OBJECT + HeapSize.HASH_ENTRY + 2 * HeapSize.LIST_ENTRY;

    final Map<String, Visit> byWord = new HashMap<>();
    /** The visits that have not been expanded yet, nearest first. */
    final Queue<Visit> queue = new ArrayDeque<>();

    int expanded;

    private final Function<String, List<String>> neighbors;
    private final Budget budget;

    Visits(SearchGraph graph, String start) {
        neighbors = graph.newPass();
        budget = graph.budget();
        add(new Visit(start, null));
    }

    /** Takes the next visit from the queue, and adds its new neighbours. Returns those words. */
    List<String> expandNext() {
        Visit visit = queue.remove();
        expanded++;
        List<String> fresh = neighbors.apply(visit.word).stream()
                .filter(word -> !byWord.containsKey(word))
                .toList();
        fresh.forEach(word -> add(new Visit(word, visit)));
        return fresh;
    }

    private void add(Visit visit) {
        budget.reserve(BYTES_EACH);
        byWord.put(visit.word, visit);
        queue.add(visit);
    }
}
