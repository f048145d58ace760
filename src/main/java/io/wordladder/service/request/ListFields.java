package io.wordladder.service.request;

import io.wordladder.guard.BodyOnly;
import io.wordladder.guard.MaxEntries;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The fields that say which words a request is about. */
public interface ListFields {
    /** Your own word list, in any script and any order. Give this or `dictionary`. */
    @BodyOnly
    @MaxEntries("list-size")
    @Nullable
    List<String> words();

    /**
     * The language of `words`, as a BCP 47 tag such as `fr`, `hi` or `ko-Jamo`. A letter is then what its players call
     * one. Without it, a letter is a code point.
     */
    @BodyOnly
    @Nullable
    String language();

    /** The name of a list that the service holds. The default is `en`, unless `words` is given. */
    @Nullable
    String dictionary();

    /** Whether the reply may show the words that the list hides, which are rude. The default is false. */
    @Nullable
    Boolean showHidden();
}
