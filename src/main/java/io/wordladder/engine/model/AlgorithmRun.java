package io.wordladder.engine.model;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What one algorithm found, and what that cost.
 *
 * @param algorithm `bfs`, `bidirectional-bfs`, `backtracking-dfs` or `iterative-dfs`.
 * @param finished False if it spent its budget; it then has no `found`, `steps` or `path`.
 * @param found Whether there is a ladder.
 * @param steps The fewest moves; 0 if there is no ladder.
 * @param path The shortest ladder that it found; empty if there is none.
 * @param wordsExpanded The times that a word's neighbours were listed.
 */
public record AlgorithmRun(
        String algorithm,
        boolean finished,
        @Nullable Boolean found,
        @Nullable Integer steps,
        @Nullable List<String> path,
        int wordsExpanded) {

    public static AlgorithmRun of(String algorithm, List<String> path, int wordsExpanded) {
        int steps = Math.max(0, path.size() - 1);
        return new AlgorithmRun(algorithm, true, !path.isEmpty(), steps, List.copyOf(path), wordsExpanded);
    }
}
