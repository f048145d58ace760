package io.wordladder.reply;

import io.swagger.v3.oas.annotations.media.Schema;
import io.wordladder.dictionary.Dictionary;
import io.wordladder.search.ShortestLadders;
import java.util.List;
import org.jspecify.annotations.Nullable;

@Schema(
        description = "The best of the shortest ladders, or why there is none.",
        requiredProperties = {"found", "steps", "path"})
public record LadderReply(
        @Schema(description = LadderReply.FOUND) boolean found,
        @Schema(description = LadderReply.STEPS) int steps,

        @Schema(description = "The words from `begin` to `target`, one more than `steps`; empty if there is no ladder.")
        List<String> path,

        @Schema(description = LadderReply.REASON) @Nullable String reason,

        @Schema(description = "The named list that gave the answer; left out for your own list.") @Nullable
        String dictionary,

        @Schema(description = "With `dictionary`: the words between the ends that have rarity 4 or 5.") @Nullable
        List<String> rareWords) {

    static final String FOUND = "Whether there is a ladder.";
    static final String STEPS = "The fewest moves; 0 if there is no ladder.";
    static final String REASON = "Why there is no ladder: `TARGET_NOT_IN_WORDS` or `NOT_CONNECTED`.";

    public static LadderReply of(ShortestLadders ladders, @Nullable Dictionary dictionary) {
        return new LadderReply(
                ladders.found(),
                ladders.steps(),
                ladders.path(),
                nameOf(ladders.reason()),
                dictionary == null ? null : dictionary.name(),
                dictionary == null ? null : ladders.rareWords());
    }

    static @Nullable String nameOf(ShortestLadders.@Nullable Reason reason) {
        return reason == null ? null : reason.name();
    }
}
