package io.wordladder.reply;

import io.swagger.v3.oas.annotations.media.Schema;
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
        String seed) {}
