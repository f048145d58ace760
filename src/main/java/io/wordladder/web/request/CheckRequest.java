package io.wordladder.web.request;

import io.swagger.v3.oas.annotations.media.ArraySchema;
import io.swagger.v3.oas.annotations.media.Schema;
import io.wordladder.http.input.MaxEntries;
import jakarta.validation.constraints.NotEmpty;
import java.util.List;
import org.jspecify.annotations.Nullable;

@Schema(description = "A question, and a player's attempt at it.", example = """
        {"begin": "hit", "target": "cog", "words": ["hot", "dot", "dog", "lot", "log", "cog"],
         "path": ["hit", "hot", "dog"]}""")
public final class CheckRequest extends QuestionFields {
    @ArraySchema(arraySchema = @Schema(description = "The player's words so far, from `begin` on."))
    @NotEmpty
    @MaxEntries("path-length")
    public @Nullable List<String> path;
}
