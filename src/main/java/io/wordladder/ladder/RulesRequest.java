package io.wordladder.ladder;

import com.fasterxml.jackson.annotation.JsonPropertyOrder;
import io.swagger.v3.oas.annotations.media.ArraySchema;
import io.swagger.v3.oas.annotations.media.Schema;
import io.wordladder.dictionary.ListRequest;
import io.wordladder.dictionary.WordChecker;
import io.wordladder.engine.model.Rarity;
import io.wordladder.engine.model.Rules;
import io.wordladder.web.input.MaxEntries;
import jakarta.validation.constraints.Max;
import jakarta.validation.constraints.Min;
import java.util.List;

/** The fields that say which ladders are allowed. */
@JsonPropertyOrder({"begin", "target", "pairs", "rungs", "words", "language", "dictionary", "moves", "avoid"})
abstract class RulesRequest extends ListRequest {
    /** What counts as one step: `change` one letter (the default), `add-remove` one letter, or make an `anagram`. */
    @ArraySchema(schema = @Schema(allowableValues = {"change", "add-remove", "anagram"}))
    public List<String> moves = List.of();

    /** Words that may not stand between the ends. */
    @MaxEntries("list-size")
    public List<String> avoid = List.of();

    /** The rarest word allowed between the ends: 1 (everyday) to 5 (obscure, the default). Your own words are all 1. */
    @Min(Rarity.EVERYDAY)
    @Max(Rarity.OBSCURE)
    public int maxRarity = Rarity.OBSCURE;

    private Rules rules = Rules.CLASSIC;

    @Override
    protected void normalize(WordChecker checker) {
        avoid = checker.words("avoid", avoid);
        rules = new Rules(checker.moves(moves), avoid, maxRarity, showHidden);
    }

    Rules rules() {
        return rules;
    }
}
