package io.wordladder.web;

import com.fasterxml.jackson.annotation.JsonPropertyOrder;
import io.swagger.v3.oas.annotations.media.ArraySchema;
import io.swagger.v3.oas.annotations.media.Schema;
import io.wordladder.http.MaxEntries;
import io.wordladder.words.Move;
import io.wordladder.words.Rarity;
import io.wordladder.words.Rules;
import jakarta.validation.constraints.Max;
import jakarta.validation.constraints.Min;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The fields that say which ladders are allowed. */
@JsonPropertyOrder({"pairs", "begin", "target", "words", "language", "dictionary", "moves", "avoid", "maxRarity"})
public abstract class RuleFields extends ListFields {
    /** What counts as one step: `change` one letter (the default), `add-remove` one letter, or make an `anagram`. */
    @ArraySchema(schema = @Schema(allowableValues = {"change", "add-remove", "anagram"}))
    public @Nullable List<String> moves;

    /** Words that may not stand between `begin` and `target`. */
    @MaxEntries("list-size")
    public @Nullable List<String> avoid;

    /** The rarest word allowed between the ends: 1 (everyday) to 5 (obscure, the default). Your own words are all 1. */
    @Min(Rarity.EVERYDAY)
    @Max(Rarity.OBSCURE)
    public @Nullable Integer maxRarity;

    Rules rules(Set<Move> allowed, FieldReader fields) {
        return new Rules(allowed, fields.words("avoid", avoid), Objects.requireNonNullElse(maxRarity, Rarity.OBSCURE));
    }
}
