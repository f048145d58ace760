package io.wordladder.dictionary;

import io.wordladder.engine.words.Words;
import io.wordladder.text.Quote;
import io.wordladder.web.errors.ErrorCode;
import io.wordladder.web.errors.Refusal;
import java.util.List;
import java.util.SortedMap;
import org.jspecify.annotations.Nullable;

/** The named lists: the two bundled English ones, and one for each word file in the operator's folder. */
public final class Dictionaries {

    public static final String DEFAULT = "en";

    /** The default list of worksheets and lessons. */
    public static final String FOR_SCHOOL = "en-us";

    private static final int MOST_NAMED = 50;

    private final SortedMap<String, Dictionary> byName;

    Dictionaries(SortedMap<String, Dictionary> byName) {
        this.byName = byName;
    }

    /** The dictionary with this name, in any letter case, if there is one. */
    public @Nullable Dictionary find(String name) {
        return byName.get(Words.normalize(name));
    }

    /** All dictionaries, sorted by name. */
    public List<Dictionary> all() {
        return List.copyOf(byName.values());
    }

    /** The dictionary that a route's path names. An unknown one is a 404. */
    public Dictionary require(String name) {
        Dictionary dictionary = find(name);
        if (dictionary == null) {
            throw notFound(name);
        }
        return dictionary;
    }

    Refusal notFound(String name) {
        return ErrorCode.NOT_FOUND.refusal("there is no dictionary " + Quote.of(name) + "; " + whichAreKnown());
    }

    String whichAreKnown() {
        List<String> names = byName.keySet().stream().limit(MOST_NAMED).toList();
        return "GET /dictionaries lists the known ones: " + String.join(", ", names);
    }
}
