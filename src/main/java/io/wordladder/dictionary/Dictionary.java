package io.wordladder.dictionary;

import io.wordladder.dictionary.file.WordFile;
import io.wordladder.guard.Budget;
import io.wordladder.index.WordGraph;
import io.wordladder.words.Language;
import io.wordladder.words.Words;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import org.apache.commons.codec.digest.DigestUtils;
import org.jspecify.annotations.Nullable;

/** A named list, indexed once and shared by all requests. */
public final class Dictionary {
    private final String name;
    private final String sha256;
    private final WordGraph graph;
    private final @Nullable BitSet puzzleEnds;
    private final Map<Integer, LengthStatistics> statistics = new ConcurrentHashMap<>();

    /** {@code puzzleEnds} is null if the list has no such column. */
    Dictionary(String name, String sha256, WordGraph graph, @Nullable Set<String> puzzleEnds) {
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
        WordGraph graph = WordGraph.ofDictionary(words, language, rarities::get);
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

    public WordGraph graph() {
        return graph;
    }

    /** The numbers of the words that are marked as ends for puzzles, or null if the list has no such column. */
    public @Nullable BitSet puzzleEnds() {
        return puzzleEnds;
    }

    /** The figures for each word length, shortest first. Those that a request finds before it is stopped are kept. */
    public List<LengthStatistics> statistics(Budget budget) {
        for (int length : graph.lengths()) {
            // With computeIfAbsent, the map's lock would be held while the work waits for a core.
            if (!statistics.containsKey(length)) {
                statistics.put(length, LengthStatistics.of(graph, length, budget));
            }
        }
        return Arrays.stream(graph.lengths()).mapToObj(statistics::get).toList();
    }

    /** Some word must have this length. */
    public FurthestPair furthestPair(int length, Budget budget) {
        return FurthestPair.of(graph, length, budget);
    }
}
