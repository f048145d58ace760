package io.wordladder.web.request;

import io.swagger.v3.oas.annotations.media.ArraySchema;
import io.swagger.v3.oas.annotations.media.Schema;
import io.wordladder.words.Rarity;
import jakarta.validation.constraints.Max;
import jakarta.validation.constraints.Min;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Which of a word's neighbours are wanted. */
public final class NeighborsQuery {
    @ArraySchema(
            arraySchema = @Schema(description = RuleFields.MOVES),
            schema = @Schema(allowableValues = {"change", "add-remove", "anagram"}))
    public @Nullable List<String> moves;

    @Schema(description = "The rarest neighbour to list: 1 (everyday) to 5 (obscure, the default).")
    @Min(Rarity.EVERYDAY)
    @Max(Rarity.OBSCURE)
    public @Nullable Integer maxRarity;
}
