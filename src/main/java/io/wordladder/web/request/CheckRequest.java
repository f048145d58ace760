package io.wordladder.web.request;

import io.swagger.v3.oas.annotations.media.Schema;
import jakarta.validation.constraints.Max;
import jakarta.validation.constraints.Min;
import jakarta.validation.constraints.NotEmpty;
import jakarta.validation.constraints.NotNull;
import java.util.List;
import org.jspecify.annotations.Nullable;

@Schema(description = "A question, and a player's attempt at it.", example = """
        {"begin": "hit", "target": "cog", "words": ["hot", "dot", "dog", "lot", "log", "cog"],
         "path": ["hit", "hot", "dog"]}""")
public record CheckRequest(
        @NotNull String begin,
        @NotNull String target,
        @Nullable List<String> words,
        @Nullable String dictionary,
        @Nullable List<String> moves,
        @Nullable List<String> avoid,
        @Min(1) @Max(5) @Nullable Integer maxRarity,

        @Schema(description = "The player's words so far, from `begin` on.") @NotEmpty
        List<String> path)
        implements QuestionFields, EndFields {}
