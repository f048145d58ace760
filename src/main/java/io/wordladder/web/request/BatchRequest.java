package io.wordladder.web.request;

import io.swagger.v3.oas.annotations.media.Schema;
import jakarta.validation.Valid;
import jakarta.validation.constraints.Max;
import jakarta.validation.constraints.Min;
import jakarta.validation.constraints.NotNull;
import java.util.List;
import org.jspecify.annotations.Nullable;

@Schema(description = "Many pairs of words, under one set of rules.", example = """
        {"pairs": [{"begin": "cold", "target": "warm"}, {"begin": "ape", "target": "man"}], "maxRarity": 3}""")
public record BatchRequest(
        @Schema(description = "The ladders to find.") @NotNull
        List<@Valid Pair> pairs,

        @Nullable List<String> words,
        @Nullable String dictionary,
        @Nullable List<String> moves,
        @Nullable List<String> avoid,
        @Min(1) @Max(5) @Nullable Integer maxRarity)
        implements QuestionFields {

    @Schema(description = "The ends of one ladder.")
    public record Pair(@NotNull String begin, @NotNull String target) implements EndFields {}
}
