package io.wordladder.dictionary;

import io.swagger.v3.oas.annotations.media.Schema;
import io.wordladder.web.input.InPath;

/** The fields of a request to one of the routes under {@code /dictionaries/{name}}. */
public abstract class DictionaryQuery {
    /** The dictionary's name, in any letter case. */
    @InPath
    @Schema(example = "en")
    public String name = "";

    /** Whether the reply may show the words that the list hides, which are rude. The default is false. */
    public boolean showHidden;
}
