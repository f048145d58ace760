package io.wordladder.dictionary;

import com.fasterxml.jackson.annotation.JsonPropertyOrder;
import io.swagger.v3.oas.annotations.media.ArraySchema;
import io.swagger.v3.oas.annotations.media.Schema;
import io.wordladder.engine.model.Rarity;
import io.wordladder.web.input.InPath;
import jakarta.validation.constraints.Max;
import jakarta.validation.constraints.Min;
import java.util.List;

/** A word, and which of its neighbours are wanted. */
@JsonPropertyOrder({"name", "word", "moves", "maxRarity", "showHidden"})
public class NeighborsQuery extends DictionaryQuery {
    /** The word to look up. */
    @InPath
    @Schema(example = "cold")
    public String word = "";

    /** What counts as one step: `change` one letter (the default), `add-remove` one letter, or make an `anagram`. */
    @ArraySchema(schema = @Schema(allowableValues = {"change", "add-remove", "anagram"}))
    public List<String> moves = List.of();

    /** The rarest neighbour to list: 1 (everyday) to 5 (obscure, the default). */
    @Min(Rarity.EVERYDAY)
    @Max(Rarity.OBSCURE)
    public int maxRarity = Rarity.OBSCURE;
}
