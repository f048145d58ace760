package io.wordladder.web.request;

import io.swagger.v3.oas.annotations.media.ArraySchema;
import io.swagger.v3.oas.annotations.media.Schema;
import io.wordladder.http.input.BodyOnly;
import io.wordladder.http.input.MaxEntries;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The fields that say which words a request is about. */
public abstract class ListFields {
    @ArraySchema(
            arraySchema =
                    @Schema(
                            description = "Your own word list, in any script and any order. Give this or `dictionary`.",
                            nullable = true))
    @BodyOnly
    @MaxEntries("list-size")
    public @Nullable List<String> words;

    @Schema(description = "The name of a list that the service holds. The default is `en`, unless `words` is given.")
    public @Nullable String dictionary;
}
