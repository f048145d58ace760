package io.wordladder.web.request;

import com.fasterxml.jackson.annotation.JsonPropertyOrder;
import io.swagger.v3.oas.annotations.media.ArraySchema;
import io.swagger.v3.oas.annotations.media.Schema;
import io.wordladder.http.input.MaxEntries;
import io.wordladder.words.Rarity;
import jakarta.validation.constraints.Max;
import jakarta.validation.constraints.Min;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The fields that say which ladders are allowed. */
@JsonPropertyOrder({"pairs", "begin", "target", "words", "dictionary", "moves", "avoid", "maxRarity"})
public abstract class RuleFields extends ListFields {
    static final String MOVES = "What counts as one step: `change` one letter (the default), `add-remove` one letter,"
            + " or make an `anagram`.";

    @ArraySchema(
            arraySchema = @Schema(description = MOVES),
            schema = @Schema(allowableValues = {"change", "add-remove", "anagram"}))
    public @Nullable List<String> moves;

    @ArraySchema(arraySchema = @Schema(description = "Words that may not stand between `begin` and `target`."))
    @MaxEntries("list-size")
    public @Nullable List<String> avoid;

    @Schema(
            description = "The rarest word allowed between `begin` and `target`: 1 (everyday) to 5 (obscure, the"
                    + " default). Words of your own list have rarity 1.")
    @Min(Rarity.EVERYDAY)
    @Max(Rarity.OBSCURE)
    public @Nullable Integer maxRarity;
}
