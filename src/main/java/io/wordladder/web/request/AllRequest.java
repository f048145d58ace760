package io.wordladder.web.request;

import io.swagger.v3.oas.annotations.media.Schema;
import jakarta.validation.constraints.Max;
import jakarta.validation.constraints.Min;
import jakarta.validation.constraints.NotNull;
import java.util.List;
import org.jspecify.annotations.Nullable;

@Schema(description = "A question, and the page of its shortest ladders that is wanted.", example = """
        {"begin": "hit", "target": "cog", "words": ["hot", "dot", "dog", "lot", "log", "cog"], "limit": 10}""")
public record AllRequest(
        @NotNull String begin,
        @NotNull String target,
        @Nullable List<String> words,
        @Nullable String dictionary,
        @Nullable List<String> moves,
        @Nullable List<String> avoid,
        @Min(1) @Max(5) @Nullable Integer maxRarity,

        @Schema(description = "How many ladders to pass over. The default is 0.") @Min(0) @Nullable
        Long offset,

        @Schema(description = "The most ladders to return. The default is 100; 0 asks for the count alone.")
        @Min(0)
        @Nullable
        Integer limit)
        implements QuestionFields, EndFields {}
