package io.wordladder.web.reply;

import io.swagger.v3.oas.annotations.media.Schema;
import io.wordladder.engine.RankedLadders;
import io.wordladder.engine.ShortestLadders;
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

    public static AllReply of(ShortestLadders ladders, long offset, int limit, ReplySize size) {
        RankedLadders ranked = size.rank(ladders);
        size.add(ranked.pageSize(offset, limit) * (ladders.steps() + 1L));
        return new AllReply(
                ladders.found(),
                ladders.steps(),
                ranked.count().toString(),
                ranked.page(offset, limit),
                LadderReply.reasonOf(ladders));
    }
}
