package io.wordladder.web.request;

import io.swagger.v3.oas.annotations.media.Schema;
import jakarta.validation.constraints.Min;
import org.jspecify.annotations.Nullable;

@Schema(description = "A question, and the page of its shortest ladders that is wanted.", example = """
        {"begin": "hit", "target": "cog", "words": ["hot", "dot", "dog", "lot", "log", "cog"], "limit": 10}""")
public final class AllRequest extends QuestionFields {
    @Schema(description = "How many ladders to pass over. The default is 0.")
    @Min(0)
    public @Nullable Long offset;

    @Schema(description = "The most ladders to return. The default is 100; 0 asks for the count alone.")
    @Min(0)
    public @Nullable Integer limit;
}
