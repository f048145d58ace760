package io.wordladder.dictionary;

import io.wordladder.engine.words.Language;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * A list's clues. Each is one short line that leads a child or a learner to a word.
 *
 * @param table gives clues by the {@link Language#key} of their words. It is called only when one is needed.
 * @param fallback the clues for words that the table lacks
 */
public record Clues(
        Language language,
        Supplier<Map<String, String>> table,
        @Nullable Clues fallback) {

    public static final Clues NONE = new Clues(Language.NONE, Map::of, null);

    public Clues overruledBy(Map<String, String> byKey, Language language) {
        return byKey.isEmpty() ? this : new Clues(language, () -> byKey, this);
    }

    public boolean isEmpty() {
        return table.get().isEmpty() && (fallback == null || fallback.isEmpty());
    }

    public @Nullable String of(String word) {
        String clue = table.get().get(language.key(word));
        return clue == null && fallback != null ? fallback.of(word) : clue;
    }

    /** The clues of those of the words that have one, in the order of the words. */
    public Map<String, String> of(List<String> words) {
        Map<String, String> found = new LinkedHashMap<>();
        words.forEach(word -> found.computeIfAbsent(word, this::of));

        return found;
    }
}
