package io.wordladder.reply;

import io.swagger.v3.oas.annotations.media.Schema;
import io.wordladder.search.PathCheck;
import io.wordladder.search.ShortestLadders;
import java.util.List;
import org.jspecify.annotations.Nullable;

@Schema(
        description = "The verdict on a player's words, with hints.",
        requiredProperties = {"valid", "solved", "steps", "hints"})
public record CheckReply(
        @Schema(description = "Whether there is no mistake.")
        boolean valid,

        @Schema(description = "Whether the path is valid and ends at `target`.")
        boolean solved,

        @Schema(description = "The first mistake, if any.") @Nullable
        Mistake mistake,

        @Schema(description = "The legal moves before the mistake.")
        int steps,

        @Schema(description = "The fewest moves from `begin`; left out if there is no ladder.") @Nullable
        Integer shortestSteps,

        @Schema(description = "The fewest moves from the last legal word; left out if there is no ladder.") @Nullable
        Integer remainingSteps,

        @Schema(description = "Every next word on a shortest way from the last legal word, commonest first.")
        List<String> hints) {

    @Schema(
            description = "The first mistake in a player's path.",
            requiredProperties = {"index", "word", "code"})
    public record Mistake(
            @Schema(description = "Its place in `path`, from 0.")
            int index,

            @Schema(description = "The word at that place.") String word,

            @Schema(description = "`WRONG_START`, `NOT_IN_WORDS`, `AVOIDED`, `TOO_RARE` or `NOT_ONE_MOVE`.")
            String code) {}

    public static CheckReply of(PathCheck check) {
        PathCheck.Mistake mistake = check.mistake();

        return new CheckReply(
                mistake == null,
                check.solved(),
                mistake == null
                        ? null
                        : new Mistake(
                                mistake.index(), mistake.word(), mistake.fault().name()),
                check.steps(),
                stepsOf(check.shortest()),
                stepsOf(check.remaining()),
                check.hints());
    }

    private static @Nullable Integer stepsOf(ShortestLadders ladders) {
        return ladders.found() ? ladders.steps() : null;
    }
}
