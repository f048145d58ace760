package io.wordladder.engine.explain;

import io.wordladder.engine.model.AlgorithmRun;
import io.wordladder.engine.search.SearchGraph;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Breadth-first from both ends, growing the smaller side: two shallow searches see less than one deep one. */
public final class TextbookBidirectionalBfs {

    private TextbookBidirectionalBfs() {}

    public static AlgorithmRun run(SearchGraph graph) {
        Visits forward = new Visits(graph, graph.begin());
        Visits backward = new Visits(graph, graph.target());
        String meeting = graph.begin().equals(graph.target()) ? graph.begin() : null;
        while (meeting == null && graph.hasTarget() && !forward.queue.isEmpty() && !backward.queue.isEmpty()) {
            meeting = forward.queue.size() <= backward.queue.size() ? grow(forward, backward) : grow(backward, forward);
        }
        List<String> path = Visit.pathTo(forward.byWord.get(meeting));
        Visit middle = backward.byWord.get(meeting);
        for (Visit visit = middle == null ? null : middle.previous; visit != null; visit = visit.previous) {
            path.add(visit.word);
        }
        return AlgorithmRun.of("bidirectional-bfs", path, forward.expanded + backward.expanded);
    }

    /** Adds a level to one side, or stops at the first word that the other side has reached and returns it. */
    private static @Nullable String grow(Visits side, Visits other) {
        for (int left = side.queue.size(); left > 0; left--) {
            for (String word : side.expandNext()) {
                if (other.byWord.containsKey(word)) {
                    return word;
                }
            }
        }
        return null;
    }
}
