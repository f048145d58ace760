package io.wordladder.reply;

import io.swagger.v3.oas.annotations.media.Schema;
import io.wordladder.search.ShortestLadders;
import java.math.BigInteger;
import java.util.List;
import org.jspecify.annotations.Nullable;

@Schema(
        description = "One page of the shortest ladders, and their number.",
        requiredProperties = {"found", "steps", "count", "ladders"})
public record AllReply(
        @Schema(description = LadderReply.FOUND) boolean found,
        @Schema(description = LadderReply.STEPS) int steps,

        @Schema(description = "The exact number of shortest ladders, in decimal. It can pass 2^64.")
        String count,

        @Schema(description = "The page, in alphabetical order; empty past the end.")
        List<List<String>> ladders,

        @Schema(description = LadderReply.REASON) @Nullable String reason) {

    public static AllReply of(ShortestLadders ladders, BigInteger count, List<List<String>> page) {
        return new AllReply(
                ladders.found(), ladders.steps(), count.toString(), page, LadderReply.nameOf(ladders.reason()));
    }
}
