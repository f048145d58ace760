package io.wordladder.dictionary;

import com.fasterxml.jackson.annotation.JsonSetter;
import com.fasterxml.jackson.annotation.Nulls;
import io.wordladder.web.input.BodyOnly;
import io.wordladder.web.input.MaxEntries;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The fields with which a request brings its own list, or names a dictionary. */
public abstract class ListRequest {
    /** Your own word list, in any script and any order. Give this or `dictionary`. */
    @BodyOnly
    @MaxEntries("list-size")
    public @Nullable List<String> words;

    /**
     * The language of `words`, as a BCP 47 tag such as `fr`, `hr` or `ko-Jamo`. It says which accents count, and which
     * pairs of signs are one letter. Without it, each sign that a reader sees is a letter.
     */
    @BodyOnly
    public @Nullable String language;

    /**
     * The name of a list that the service holds. Unless `words` is given, the default is `en`, or `en-us` for a sheet
     * or a lesson.
     */
    public @Nullable String dictionary;

    /** Whether the reply may show the words that the list hides, which are rude. The default is false. */
    public boolean showHidden;

    // For other fields, null is the same as leaving them out. For these two, binding notes the difference.
    private boolean hasWordsField;
    private boolean hasDictionaryField;

    @JsonSetter(nulls = Nulls.SET)
    void setWords(@Nullable List<String> sent) {
        words = sent;
        hasWordsField = true;
    }

    @JsonSetter(nulls = Nulls.SET)
    void setDictionary(@Nullable String sent) {
        dictionary = sent;
        hasDictionaryField = true;
    }

    /** Go and Java send a list that went missing as null. A client that writes every field sends a dictionary too. */
    boolean hasLostItsWords() {
        return hasWordsField && words == null && !hasDictionaryField;
    }
}
