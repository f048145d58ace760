package io.wordladder.service;

import io.wordladder.engine.Move;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * What is asked, checked and normalised.
 *
 * @param pairs one, except in a batch
 * @param words the caller's own list, if there is no dictionary
 * @param dictionary the name of a list that the service holds
 */
public record Question(
        List<Ends> pairs,
        List<String> words,
        @Nullable String dictionary,
        Set<Move> moves,
        List<String> avoid,
        int maxRarity) {

    public record Ends(String begin, String target) {}

    public Ends ends() {
        return pairs.get(0);
    }
}
