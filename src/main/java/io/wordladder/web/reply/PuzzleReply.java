package io.wordladder.web.reply;

import io.swagger.v3.oas.annotations.media.Schema;
import io.wordladder.dictionary.Puzzle;
import java.util.List;

@Schema(
        description = "A puzzle, with its solution.",
        requiredProperties = {"begin", "target", "steps", "path", "count", "seed"})
public record PuzzleReply(
        @Schema(description = "The first word.") String begin,
        @Schema(description = "The last word.") String target,

        @Schema(description = "Par: the fewest moves, whichever words of the dictionary are used.")
        int steps,

        @Schema(description = "A solution in common words. Keep it from the player.")
        List<String> path,

        @Schema(description = "The number of shortest solutions over the whole dictionary, in decimal.")
        String count,

        @Schema(description = "The seed that gives this puzzle again.")
        String seed) {

    public static PuzzleReply of(Puzzle puzzle, String seed, ReplySize size) {
        List<String> path = puzzle.common().path();
        size.add(path.size());
        int steps = puzzle.common().steps();
        return new PuzzleReply(
                path.get(0),
                path.get(steps),
                steps,
                path,
                size.rank(puzzle.all()).count().toString(),
                seed);
    }
}
