package io.wordladder.reply;

import io.swagger.v3.oas.annotations.media.Schema;
import java.util.List;

@Schema(
        description = "An answer for each pair.",
        requiredProperties = {"results"})
public record BatchReply(
        @Schema(description = "What `POST /ladder` would say for each pair, in order.")
        List<LadderReply> results) {}
