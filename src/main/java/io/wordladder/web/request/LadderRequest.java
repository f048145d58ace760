package io.wordladder.web.request;

import io.swagger.v3.oas.annotations.media.Schema;
import jakarta.validation.constraints.Max;
import jakarta.validation.constraints.Min;
import jakarta.validation.constraints.NotNull;
import java.util.List;
import org.jspecify.annotations.Nullable;

@Schema(description = "Two words, and the rules for getting from one to the other.", example = """
        {"begin": "hit", "target": "cog", "words": ["hot", "dot", "dog", "lot", "log", "cog"]}""")
public record LadderRequest(
        @NotNull String begin,
        @NotNull String target,
        @Nullable List<String> words,
        @Nullable String dictionary,
        @Nullable List<String> moves,
        @Nullable List<String> avoid,
        @Min(1) @Max(5) @Nullable Integer maxRarity)
        implements QuestionFields, EndFields {}
