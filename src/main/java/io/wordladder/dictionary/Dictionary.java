package io.wordladder.dictionary;

import io.wordladder.dictionary.edit.EditedList;
import io.wordladder.dictionary.file.ListSettings;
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
 * @param sha256 the hash of the lines {@code word,rarity}, in alphabetical order
 * @param index gives the words, and indexes them first if nobody has asked for them yet
 * @param isBundled whether it is, or is an edit of, a list in the jar
 */
public record Dictionary(
        String name,
        int wordCount,
        String sha256,
        Language language,
        Supplier<SharedLexicon> index,
        Clues clues,
        boolean isBundled) {

    static Dictionary of(EditedList list, ListSettings settings, boolean bundled) {
        Language language = settings.language();
        Map<String, Integer> byWord = list.file.rarities();
        List<String> words = byWord.keySet().stream().sorted(Words.ALPHABETICAL).toList();
        byte[] rarities = new byte[words.size()];
        StringBuilder lines = new StringBuilder();
        for (int rank = 0; rank < rarities.length; rank++) {
            rarities[rank] = Objects.requireNonNull(byWord.get(words.get(rank))).byteValue();
            lines.append(words.get(rank)).append(',').append(rarities[rank]).append('\n');
        }
        PuzzleEnds ends = list.puzzleEnds();
        Set<String> hidden = new HashSet<>(ends.never());
        hidden.addAll(bundled ? BundledTables.hiddenWords() : List.of());
        SharedLexicon lexicon = new SharedLexicon(words, language, rarities, hidden, ends);
        lexicon.storeNeighbors();
        Clues clues = (bundled ? BundledTables.clues(language, ends.never()) : Clues.NONE)
                .overruledBy(list.file.clues(), language);
        String sha256 = DigestUtils.sha256Hex(lines.toString());
        return new Dictionary(settings.name(), words.size(), sha256, language, () -> lexicon, clues, bundled);
    }

    public SharedLexicon words() {
        return index.get();
    }
}
