package io.wordladder.service.request;

import io.swagger.v3.oas.annotations.media.ArraySchema;
import io.swagger.v3.oas.annotations.media.Schema;
import io.wordladder.words.Rarity;
import jakarta.validation.constraints.Max;
import jakarta.validation.constraints.Min;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Which of a word's neighbours are wanted.
 *
 * @param moves What counts as one step: `change` one letter (the default), `add-remove` one letter, or make an `anagram`.
 * @param maxRarity The rarest neighbour to list: 1 (everyday) to 5 (obscure, the default).
 * @param showHidden Whether the reply may show the words that the list hides, which are rude. The default is false.
 */
public record NeighborsQuery(
        @ArraySchema(schema = @Schema(allowableValues = {"change", "add-remove", "anagram"})) @Nullable
        List<String> moves,

        @Min(Rarity.EVERYDAY) @Max(Rarity.OBSCURE) @Nullable Integer maxRarity,
        @Nullable Boolean showHidden) {}
