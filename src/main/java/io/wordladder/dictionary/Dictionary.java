package io.wordladder.dictionary;

import io.wordladder.dictionary.edit.EditedList;
import io.wordladder.engine.SharedLexicon;
import io.wordladder.engine.model.PuzzleEnds;
import io.wordladder.engine.words.Language;
import io.wordladder.engine.words.Words;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Supplier;
import org.apache.commons.codec.digest.DigestUtils;

/**
 * A named list, indexed once and shared by all requests.
 *
 * @param notForSchool gives the words that a sheet for children leaves out, beside the hidden ones
 */
public record Dictionary(
        String name,
        int wordCount,
        String sha256,
        Language language,
        SharedLexicon words,
        Supplier<List<String>> notForSchool) {
    static Dictionary of(String name, EditedList list, Language language, boolean bundled) {
        Map<String, Integer> rarities = list.rarities();
        List<String> words =
                rarities.keySet().stream().sorted(Words.ALPHABETICAL).toList();
        StringBuilder lines = new StringBuilder();
        words.forEach(word ->
                lines.append(word).append(',').append(rarities.get(word)).append('\n'));
        Set<String> hidden = new HashSet<>(list.hidden());
        hidden.addAll(bundled ? Bundled.hiddenWords() : List.of());
        SharedLexicon lexicon = new SharedLexicon(
                words,
                language,
                rank -> Objects.requireNonNull(rarities.get(words.get(rank))),
                hidden,
                new PuzzleEnds(list.puzzleEnds(), list.correctedEnds(), list.hidden()));
        lexicon.storeNeighbors();
        return new Dictionary(
                name,
                words.size(),
                DigestUtils.sha256Hex(lines.toString()),
                language,
                lexicon,
                bundled ? Bundled::notForSchool : List::of);
    }

    Listing listing() {
        return new Listing(name, wordCount, sha256, language, () -> this);
    }
}
