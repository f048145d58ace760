package io.wordladder.web.request;

import io.swagger.v3.oas.annotations.Parameter;
import io.swagger.v3.oas.annotations.media.ArraySchema;
import io.swagger.v3.oas.annotations.media.Schema;
import jakarta.validation.constraints.Max;
import jakarta.validation.constraints.Min;
import jakarta.validation.constraints.NotNull;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A question in a URL. It can only be asked of a named list. */
public record LadderQuery(
        @Parameter(description = BEGIN, example = "cold") @NotNull
        String begin,

        @Parameter(description = TARGET, example = "warm") @NotNull
        String target,

        @Parameter(description = "The name of a list that the service holds. The default is `en`.") @Nullable
        String dictionary,

        @Parameter(
                description = MOVES,
                array = @ArraySchema(schema = @Schema(allowableValues = {"change", "add-remove", "anagram"})))
        @Nullable
        List<String> moves,

        @Parameter(description = AVOID) @Nullable List<String> avoid,

        @Parameter(description = MAX_RARITY) @Min(1) @Max(5) @Nullable
        Integer maxRarity)
        implements QuestionFields, EndFields {

    public LadderQuery {
        moves = QueryCheck.splitAtCommas(moves);
        avoid = QueryCheck.splitAtCommas(avoid);
    }

    @Override
    public @Nullable List<String> words() {
        return null;
    }
}
