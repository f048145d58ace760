package io.wordladder.engine.explain;

import io.wordladder.engine.model.AlgorithmRun;
import io.wordladder.engine.model.Budget;
import io.wordladder.engine.search.SearchGraph;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Breadth-first from both ends, growing the smaller side: two shallow searches see less than one deep one. */
public final class TextbookBidirectionalBfs {
    private static final String NAME = "bidirectional-bfs";

    private TextbookBidirectionalBfs() {}

    public static AlgorithmRun run(SearchGraph graph) {
        if (!graph.hasTarget()) {
            return AlgorithmRun.of(NAME, List.of(), 0);
        }
        Side forward = new Side(graph, graph.begin());
        Side backward = new Side(graph, graph.target());
        String meeting = graph.begin().equals(graph.target()) ? graph.begin() : null;
        while (meeting == null && !forward.level.isEmpty() && !backward.level.isEmpty()) {
            meeting = forward.level.size() <= backward.level.size()
                    ? forward.growTowards(backward)
                    : backward.growTowards(forward);
        }
        List<String> path = Visit.pathTo(forward.visits.get(meeting));
        Visit middle = backward.visits.get(meeting);
        for (Visit visit = middle == null ? null : middle.previous; visit != null; visit = visit.previous) {
            path.add(visit.word);
        }
        return AlgorithmRun.of(NAME, path, forward.expanded + backward.expanded);
    }

    private static final class Side {
        final Map<String, Visit> visits = new HashMap<>();
        final Budget budget;
        final Function<String, List<String>> neighbors;
        List<Visit> level;
        int expanded;

        Side(SearchGraph graph, String end) {
            budget = graph.budget();
            neighbors = graph.newPass();
            level = List.of(new Visit(end, null));
            visits.put(end, level.get(0));
        }

        /** Adds a level, or stops at the first word that the other side has reached and returns it. */
        @Nullable
        String growTowards(Side other) {
            List<Visit> nextLevel = new ArrayList<>();
            for (Visit visit : level) {
                expanded++;
                for (String word : neighbors.apply(visit.word)) {
                    if (!visits.containsKey(word)) {
                        budget.reserve(Visit.BYTES);
                        Visit next = new Visit(word, visit);
                        visits.put(word, next);
                        if (other.visits.containsKey(word)) {
                            return word;
                        }
                        nextLevel.add(next);
                    }
                }
            }
            level = nextLevel;
            return null;
        }
    }
}
