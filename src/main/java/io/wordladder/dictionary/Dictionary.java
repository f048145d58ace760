package io.wordladder.dictionary;

import io.wordladder.dictionary.file.WordFile;
import io.wordladder.index.DictionaryGraph;
import io.wordladder.words.Language;
import io.wordladder.words.Words;
import java.util.BitSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.apache.commons.codec.digest.DigestUtils;
import org.jspecify.annotations.Nullable;

/** A named list, indexed once and shared by all requests. */
public final class Dictionary {
    private final String name;
    private final String sha256;
    private final DictionaryGraph graph;
    private final @Nullable BitSet puzzleEnds;

    /** {@code puzzleEnds} is null if the list has no such column. */
    Dictionary(String name, String sha256, DictionaryGraph graph, @Nullable Set<String> puzzleEnds) {
        this.name = name;
        this.sha256 = sha256;
        this.graph = graph;
        this.puzzleEnds = puzzleEnds == null
                ? null
                : puzzleEnds.stream().mapToInt(graph::number).collect(BitSet::new, BitSet::set, BitSet::or);
    }

    static Dictionary of(String name, WordFile file, Language language) {
        Map<String, Integer> rarities = file.rarities();
        List<String> words =
                rarities.keySet().stream().sorted(Words.ALPHABETICAL).toList();
        StringBuilder lines = new StringBuilder();
        words.forEach(word ->
                lines.append(word).append(',').append(rarities.get(word)).append('\n'));
        DictionaryGraph graph =
                new DictionaryGraph(words, language, rank -> Objects.requireNonNull(rarities.get(words.get(rank))));
        graph.storeNeighbors();
        return new Dictionary(name, DigestUtils.sha256Hex(lines.toString()), graph, file.puzzleEnds());
    }

    public String name() {
        return name;
    }

    public Listing listing() {
        return new Listing(name, graph.size(), sha256, language(), () -> this);
    }

    public Language language() {
        return graph.language();
    }

    public boolean contains(String word) {
        return graph.contains(word);
    }

    public DictionaryGraph graph() {
        return graph;
    }

    /** The numbers of the words that are marked as ends for puzzles, or null if the list has no such column. */
    public @Nullable BitSet puzzleEnds() {
        return puzzleEnds;
    }
}
