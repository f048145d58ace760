package io.wordladder.dictionary;

import io.swagger.v3.oas.annotations.media.Schema;
import io.wordladder.engine.words.Words;
import io.wordladder.settings.Settings;
import io.wordladder.web.input.InPath;
import java.util.Objects;

/** A request to one of the routes under {@code /dictionaries/{name}}. */
public abstract class DictionaryQuery extends WordRequest {
    /** The dictionary's name, in any letter case. */
    @InPath
    @Schema(example = "en")
    public String name = "";

    /** An unknown name is a 404, unless the query has already failed validation. */
    @Override
    WordChecker chooseList(Dictionaries dictionaries, Settings.Limits limits) {
        if (dictionaries.find(Words.normalize(name)) == null) {
            problems().refuseIfAny();
        }
        Dictionary dictionary = dictionaries.require(name);
        choose(dictionary);
        return new WordChecker(dictionary.language(), false, limits, problems());
    }

    @Override
    public Dictionary namedList() {
        return Objects.requireNonNull(super.namedList());
    }
}
