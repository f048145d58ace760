package io.wordladder.engine.explain;

import io.wordladder.engine.model.AlgorithmRun;
import io.wordladder.engine.search.SearchGraph;
import io.wordladder.engine.words.Words;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A queue hands out words in order of distance, so the first way found to a word is a shortest one. */
public final class TextbookBfs {

    private final Visits visits;
    private final @Nullable Visit end;

    public TextbookBfs(SearchGraph graph) {
        visits = new Visits(graph, graph.begin());
        while (!visits.queue.isEmpty() && !visits.queue.element().word.equals(graph.target())) {
            visits.expandNext();
        }
        end = visits.queue.peek();
    }

    public AlgorithmRun run() {
        return AlgorithmRun.of("bfs", Visit.pathTo(end), visits.expanded);
    }

    /** Every word at each distance from begin, alphabetical, up to the target's level. */
    public List<List<String>> levels() {
        List<List<String>> levels = new ArrayList<>();
        for (Visit visit : visits.byWord.values()) {
            while (levels.size() <= visit.steps) {
                levels.add(new ArrayList<>(1));
            }
            levels.get(visit.steps).add(visit.word);
        }
        levels.forEach(level -> level.sort(Words.ALPHABETICAL));
        int wanted = end == null ? levels.size() : end.steps + 1;
        return levels.stream().limit(wanted).map(Collections::unmodifiableList).toList();
    }
}
