package io.wordladder.reply;

import io.swagger.v3.oas.annotations.media.Schema;
import java.util.List;

@Schema(
        description = "A word of a dictionary.",
        requiredProperties = {"word", "rarity", "neighbors"})
public record WordReply(
        @Schema(description = "The word, normalised.") String word,

        @Schema(description = "1 (everyday) to 5 (obscure).")
        int rarity,

        @Schema(description = "The words one move away, alphabetical.")
        List<String> neighbors) {}
