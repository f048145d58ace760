package io.wordladder.engine.explain;

import io.wordladder.engine.model.AlgorithmRun;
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

/** A queue hands out words in order of distance, so the first way found to a word is a shortest one. */
public final class TextbookBfs {
    private final Map<String, Visit> visits = new HashMap<>();
    private final String target;
    private int expanded;

    public TextbookBfs(SearchGraph graph) {
        target = graph.target();
        Function<String, List<String>> neighbors = graph.newPass();
        Visit start = new Visit(graph.begin(), null);
        visits.put(start.word, start);
        Queue<Visit> queue = new ArrayDeque<>(List.of(start));
        for (Visit visit = queue.poll(); visit != null && !visit.word.equals(target); visit = queue.poll()) {
            expanded++;
            for (String word : neighbors.apply(visit.word)) {
                if (!visits.containsKey(word)) {
                    graph.budget().reserve(Visit.BYTES);
                    Visit next = new Visit(word, visit);
                    visits.put(word, next);
                    queue.add(next);
                }
            }
        }
    }

    public AlgorithmRun run() {
        return AlgorithmRun.of("bfs", Visit.pathTo(visits.get(target)), expanded);
    }

    /** Every word at each distance from begin, alphabetical, up to the target's level. */
    public List<List<String>> levels() {
        Visit end = visits.get(target);
        List<List<String>> levels = new ArrayList<>();
        for (Visit visit : visits.values()) {
            if (end == null || visit.steps <= end.steps) {
                while (levels.size() <= visit.steps) {
                    levels.add(new ArrayList<>(1));
                }
                levels.get(visit.steps).add(visit.word);
            }
        }
        levels.forEach(level -> level.sort(Words.ALPHABETICAL));
        return levels.stream().map(Collections::unmodifiableList).toList();
    }
}
