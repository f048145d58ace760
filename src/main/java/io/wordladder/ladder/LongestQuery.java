package io.wordladder.ladder;

import com.fasterxml.jackson.annotation.JsonPropertyOrder;
import io.swagger.v3.oas.annotations.media.Schema;
import io.wordladder.dictionary.DictionaryQuery;
import jakarta.validation.constraints.Min;
import jakarta.validation.constraints.NotNull;

/** The words among which the longest ladder is wanted. */
@JsonPropertyOrder({"name", "length", "showHidden"})
@SuppressWarnings("NullAway.Init") // Validation refuses a request that lacks the length.
public class LongestQuery extends DictionaryQuery {
    /** The letters in each word. */
    @NotNull
    @Min(1)
    @Schema(example = "5")
    public Integer length;
}
