package io.wordladder.dictionary;

import io.wordladder.engine.words.Language;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** A list's clues. Each is one short line that leads a child or a learner to a word. */
public final class Clues {
    public static final Clues NONE = new Clues(Language.NONE, Map.of(), Map::of);

    private final Language language;
    private final Map<String, String> own;
    private final Supplier<Map<String, String>> others;

    /**
     * Takes two tables, of which the first has the last word.
     *
     * @param own clues by the {@link Language#key} of their words
     * @param others gives clues by their words' spelling. It is called only when one is needed.
     */
    Clues(Language language, Map<String, String> own, Supplier<Map<String, String>> others) {
        this.language = language;
        this.own = own;
        this.others = others;
    }

    public boolean isEmpty() {
        return own.isEmpty() && others.get().isEmpty();
    }

    public @Nullable String of(String word) {
        String clue = own.isEmpty() ? null : own.get(language.key(word));
        return clue == null ? others.get().get(word) : clue;
    }

    /** The clues of those of the words that have one, in the order of the words. */
    public Map<String, String> of(List<String> words) {
        return collect(words, this::of);
    }

    /** The same for clues from anywhere. */
    public static Map<String, String> collect(List<String> words, Function<String, @Nullable String> clueOf) {
        Map<String, String> found = new LinkedHashMap<>();
        for (String word : words) {
            String clue = clueOf.apply(word);
            if (clue != null) {
                found.put(word, clue);
            }
        }
        return found.isEmpty() ? Map.of() : found;
    }
}
