package io.wordladder.web.request;

import io.swagger.v3.oas.annotations.media.ArraySchema;
import io.swagger.v3.oas.annotations.media.Schema;
import io.wordladder.http.input.MaxEntries;
import jakarta.validation.Valid;
import jakarta.validation.constraints.NotNull;
import java.util.List;
import org.jspecify.annotations.Nullable;

@Schema(description = "Many pairs of words, under one set of rules.", example = """
        {"pairs": [{"begin": "cold", "target": "warm"}, {"begin": "ape", "target": "man"}], "maxRarity": 3}""")
public final class BatchRequest extends RuleFields {
    @ArraySchema(arraySchema = @Schema(description = "The ladders to find."))
    @NotNull
    @MaxEntries("batch-size")
    public @Nullable List<@Valid Pair> pairs;
}
