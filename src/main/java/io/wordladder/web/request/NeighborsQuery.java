package io.wordladder.web.request;

import io.swagger.v3.oas.annotations.Parameter;
import io.swagger.v3.oas.annotations.media.ArraySchema;
import io.swagger.v3.oas.annotations.media.Schema;
import jakarta.validation.constraints.Max;
import jakarta.validation.constraints.Min;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Which of a word's neighbours are wanted. */
public record NeighborsQuery(
        @Parameter(
                description = QuestionFields.MOVES,
                array = @ArraySchema(schema = @Schema(allowableValues = {"change", "add-remove", "anagram"})))
        @Nullable
        List<String> moves,

        @Parameter(description = "The rarest neighbour to list: 1 (everyday) to 5 (obscure, the default).")
        @Min(1)
        @Max(5)
        @Nullable
        Integer maxRarity) {

    public NeighborsQuery {
        moves = QueryCheck.splitAtCommas(moves);
    }
}
