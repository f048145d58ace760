package io.wordladder.web.request;

import io.swagger.v3.oas.annotations.media.ArraySchema;
import io.swagger.v3.oas.annotations.media.Schema;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The fields that every question has, as the caller sent them. Their descriptions stand here, once. */
public interface QuestionFields {

    String DICTIONARY = "The name of a list that the service holds, used when `words` is absent. The default is `en`.";
    String MOVES = "What counts as one step: `change` one letter (the default), `add-remove` one letter, or make an"
            + " `anagram`.";
    String AVOID = "Words that may not stand between `begin` and `target`.";
    String MAX_RARITY = "The rarest word allowed between `begin` and `target`: 1 (everyday) to 5 (obscure, the"
            + " default). Words of your own list have rarity 1.";

    @ArraySchema(
            arraySchema =
                    @Schema(
                            description = "Your own word list, in any script and any order. Give this or `dictionary`.",
                            nullable = true))
    @Nullable
    List<String> words();

    @Schema(description = DICTIONARY)
    @Nullable
    String dictionary();

    @ArraySchema(
            arraySchema = @Schema(description = MOVES),
            schema = @Schema(allowableValues = {"change", "add-remove", "anagram"}))
    @Nullable
    List<String> moves();

    @Schema(description = AVOID)
    @Nullable
    List<String> avoid();

    @Schema(description = MAX_RARITY)
    @Nullable
    Integer maxRarity();
}
