package io.wordladder.service.request;

import io.swagger.v3.oas.annotations.media.ArraySchema;
import io.swagger.v3.oas.annotations.media.Schema;
import io.wordladder.guard.MaxEntries;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The fields that say which ladders are allowed. */
public interface RuleFields {
    /** What counts as one step: `change` one letter (the default), `add-remove` one letter, or make an `anagram`. */
    @ArraySchema(schema = @Schema(allowableValues = {"change", "add-remove", "anagram"}))
    @Nullable
    List<String> moves();

    /** Words that may not stand between `begin` and `target`. */
    @MaxEntries("list-size")
    @Nullable
    List<String> avoid();

    /** The rarest word allowed between the ends: 1 (everyday) to 5 (obscure, the default). Your own words are all 1. */
    @Nullable
    Integer maxRarity();
}
