package io.wordladder.dictionary;

import io.wordladder.dictionary.edit.EditedList;
import io.wordladder.engine.SharedLexicon;
import io.wordladder.engine.model.Ends;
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
import org.springframework.util.function.SingletonSupplier;

/**
 * A named list, indexed once and shared by all requests.
 *
 * @param isBundled whether it is, or is an edit of, a list in the jar
 */
public record Dictionary(
        String name,
        int wordCount,
        String sha256,
        Language language,
        SharedLexicon words,
        Clues clues,
        boolean isBundled) {
    static Dictionary of(String name, EditedList list, Language language, boolean bundled) {
        Map<String, Integer> rarities = list.rarities();
        List<String> words =
                rarities.keySet().stream().sorted(Words.ALPHABETICAL).toList();
        StringBuilder lines = new StringBuilder();
        words.forEach(word ->
                lines.append(word).append(',').append(rarities.get(word)).append('\n'));
        Set<String> hidden = new HashSet<>(list.hidden());
        hidden.addAll(bundled ? BundledTables.hiddenWords() : List.of());
        SharedLexicon lexicon = new SharedLexicon(
                words,
                language,
                rank -> Objects.requireNonNull(rarities.get(words.get(rank))),
                hidden,
                new PuzzleEnds(list.puzzleEnds(), list.correctedEnds(), list.hidden()));
        lexicon.storeNeighbors();
        Set<String> hiddenByFile = list.hidden();
        Supplier<Map<String, String>> bundledClues =
                bundled ? SingletonSupplier.of(() -> BundledTables.cluesWithout(hiddenByFile)) : Map::of;
        return new Dictionary(
                name,
                words.size(),
                DigestUtils.sha256Hex(lines.toString()),
                language,
                lexicon,
                new Clues(language, list.clues(), bundledClues),
                bundled);
    }

    /** The words that a sheet for children leaves out, beside the hidden ones. */
    public List<String> notForSchool() {
        return isBundled ? BundledTables.notForSchool() : List.of();
    }

    /** Pairs of related words, each in its natural order. Only the bundled lists have them. */
    public List<Ends> relatedPairs() {
        return isBundled ? BundledTables.relatedPairs() : List.of();
    }

    Listing listing() {
        return new Listing(name, wordCount, sha256, language, () -> this);
    }
}
