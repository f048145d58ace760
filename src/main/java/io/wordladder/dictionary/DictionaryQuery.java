package io.wordladder.dictionary;

import io.swagger.v3.oas.annotations.media.Schema;
import io.wordladder.settings.Settings;
import io.wordladder.web.input.InPath;

/** A request to one of the routes under {@code /dictionaries/{name}}. */
public abstract class DictionaryQuery extends WordRequest {
    /** The dictionary's name, in any letter case. */
    @InPath
    @Schema(example = "en")
    public String name = "";

    /** An unknown name is a 404, unless the query has already failed validation. */
    @Override
    WordChecker chooseList(Dictionaries dictionaries, Settings.Limits limits) {
        if (dictionaries.find(name) == null) {
            problems().refuseIfAny();
        }
        choose(dictionaries.require(name));
        return new WordChecker(lexicon().language(), false, limits, problems());
    }
}
