package io.wordladder.reply;

import io.swagger.v3.oas.annotations.media.Schema;
import io.wordladder.explain.Explanation;
import io.wordladder.explain.Run;
import java.util.List;
import org.jspecify.annotations.Nullable;

@Schema(
        description = "The textbook algorithms, side by side.",
        requiredProperties = {"levels", "runs"})
public record ExplainReply(
        @Schema(description = "Every word at each distance from `begin`, up to the level of `target`.")
        List<List<String>> levels,

        @Schema(description = "One for each algorithm.") List<AlgorithmRun> runs) {

    @Schema(
            description = "What one algorithm found, and what that cost.",
            requiredProperties = {"algorithm", "finished", "wordsExpanded"})
    public record AlgorithmRun(
            @Schema(description = "`bfs`, `bidirectional-bfs`, `backtracking-dfs` or `iterative-dfs`.")
            String algorithm,

            @Schema(description = "False if it spent its budget; it then has no `found`, `steps` or `path`.")
            boolean finished,

            @Schema(description = LadderReply.FOUND) @Nullable
            Boolean found,

            @Schema(description = LadderReply.STEPS) @Nullable
            Integer steps,

            @Schema(description = "The shortest ladder that it found; empty if there is none.") @Nullable
            List<String> path,

            @Schema(description = "The times that a word's neighbours were listed.")
            int wordsExpanded) {

        static AlgorithmRun of(Run run) {
            List<String> path = List.copyOf(run.path());
            return run.finished()
                    ? new AlgorithmRun(
                            run.algorithm(),
                            true,
                            !path.isEmpty(),
                            Math.max(0, path.size() - 1),
                            path,
                            run.wordsExpanded())
                    : new AlgorithmRun(run.algorithm(), false, null, null, null, run.wordsExpanded());
        }
    }

    public static ExplainReply of(Explanation explanation) {
        return new ExplainReply(
                explanation.levels(),
                explanation.runs().stream().map(AlgorithmRun::of).toList());
    }
}
