package io.wordladder.engine.explain;

import io.wordladder.engine.model.AlgorithmRun;
import io.wordladder.engine.model.HeapSize;
import io.wordladder.engine.search.SearchGraph;
import io.wordladder.engine.words.Words;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Queue;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** A queue hands out words in order of distance, so the first way found to a word is a shortest one. */
public final class TextbookBfs {

    /** The heap that a visit takes, with its entries in the map, the queue and a level. */
    private static final int BYTES_PER_VISIT = HeapSize.SMALL_OBJECT + HeapSize.HASH_ENTRY + 2 * HeapSize.LIST_ENTRY;

    private final Map<String, Visit> visits = new HashMap<>();
    private final Queue<Visit> queue = new ArrayDeque<>();
    private final SearchGraph graph;
    private final Function<String, List<String>> neighbors;
    private int expanded;

    public TextbookBfs(SearchGraph graph, String start) {
        this.graph = graph;
        neighbors = graph.newPass();
        add(new Visit(start, null));
    }

    /** Searches until the target comes to the head of the queue, or no word is left. */
    public AlgorithmRun run() {
        while (!queue.isEmpty() && !queue.element().word.equals(graph.target())) {
            expandNext();
        }
        return AlgorithmRun.of("bfs", Visit.pathTo(queue.peek()), expanded);
    }

    /** After {@link #run}: every word at each distance from the start, alphabetical, up to the target's level. */
    public List<List<String>> levels() {
        List<List<String>> levels = new ArrayList<>();
        for (Visit visit : visits.values()) {
            while (levels.size() <= visit.steps) {
                levels.add(new ArrayList<>(1));
            }
            levels.get(visit.steps).add(visit.word);
        }
        levels.forEach(level -> level.sort(Words.ALPHABETICAL));
        int wanted = queue.isEmpty() ? levels.size() : queue.element().steps + 1;
        return levels.stream().limit(wanted).map(Collections::unmodifiableList).toList();
    }

    /** Searches from both ends, growing the smaller side: two shallow searches see less than one deep one. */
    public static AlgorithmRun bidirectional(SearchGraph graph) {
        TextbookBfs forward = new TextbookBfs(graph, graph.begin());
        TextbookBfs backward = new TextbookBfs(graph, graph.target());
        String meeting = graph.begin().equals(graph.target()) ? graph.begin() : null;
        while (meeting == null && graph.hasTarget() && !forward.queue.isEmpty() && !backward.queue.isEmpty()) {
            meeting = forward.queue.size() <= backward.queue.size() ? forward.grow(backward) : backward.grow(forward);
        }
        List<String> path = Visit.pathTo(forward.visits.get(meeting));
        Visit middle = backward.visits.get(meeting);
        for (Visit visit = middle == null ? null : middle.previous; visit != null; visit = visit.previous) {
            path.add(visit.word);
        }
        return AlgorithmRun.of("bidirectional-bfs", path, forward.expanded + backward.expanded);
    }

    /** Adds a level, or stops at the first word that the other side has reached and returns it. */
    private @Nullable String grow(TextbookBfs other) {
        for (int left = queue.size(); left > 0; left--) {
            for (String word : expandNext()) {
                if (other.visits.containsKey(word)) {
                    return word;
                }
            }
        }
        return null;
    }

    /** Takes the next visit from the queue, and adds its new neighbours. Returns those words. */
    private List<String> expandNext() {
        Visit visit = queue.remove();
        expanded++;
        List<String> fresh = new ArrayList<>(neighbors.apply(visit.word));
        fresh.removeIf(visits::containsKey);
        fresh.forEach(word -> add(new Visit(word, visit)));
        return fresh;
    }

    private void add(Visit visit) {
        graph.budget().reserve(BYTES_PER_VISIT);
        visits.put(visit.word, visit);
        queue.add(visit);
    }
}
