package io.wordladder.dictionary;

import io.wordladder.web.admission.ReplySize;
import java.util.List;

/**
 * Words of the request that were passed over.
 *
 * @param words One word, or the two ends of a pair.
 * @param detail Why, in one sentence for a person.
 */
public record Unused(List<String> words, String detail) {
    /** Makes one, and counts it towards the size of the reply. */
    public static Unused of(List<String> words, String detail, ReplySize size) {
        size.addNote(words, detail);
        return new Unused(words, detail);
    }
}
