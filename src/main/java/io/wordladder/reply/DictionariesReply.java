package io.wordladder.reply;

import io.swagger.v3.oas.annotations.media.Schema;
import java.util.List;

@Schema(
        description = "The lists that the service holds.",
        requiredProperties = {"dictionaries"})
public record DictionariesReply(
        @Schema(description = "By name, without `lengths`.") List<DictionaryReply> dictionaries) {}
