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
import java.util.function.Supplier;
import org.apache.commons.codec.digest.DigestUtils;
import org.jspecify.annotations.Nullable;

/** A named list, indexed once and shared by all requests. */
public final class Dictionary {
    private final String name;
    private final String sha256;
    private final WordGraph graph;
    private final @Nullable BitSet puzzleEnds;
    private final Map<Integer, LengthStatistics> statistics = new ConcurrentHashMap<>();
    private final Map<Integer, FurthestPair> furthestPairs = new ConcurrentHashMap<>();

    Dictionary(String name, WordFile file, Language language) {
        Map<String, Integer> rarities = file.rarities();
        List<String> words =
                rarities.keySet().stream().sorted(Words.ALPHABETICAL).toList();
        this.name = name;
        graph = WordGraph.ofDictionary(words, language, rarities::get);
        Set<String> marked = file.puzzleEnds();
        puzzleEnds = marked == null
                ? null
                : marked.stream().mapToInt(graph::number).collect(BitSet::new, BitSet::set, BitSet::or);
        StringBuilder lines = new StringBuilder();
        for (String word : words) {
            lines.append(word).append(',').append(rarities.get(word)).append('\n');
        }
        sha256 = DigestUtils.sha256Hex(lines.toString());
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

    /** The figures for each word length, shortest first. */
    public List<LengthStatistics> statistics(Budget budget) {
        return Arrays.stream(graph.lengths())
                .mapToObj(length -> remember(statistics, length, () -> LengthStatistics.of(graph, length, budget)))
                .toList();
    }

    /** Some word must have this length. */
    public FurthestPair furthestPair(int length, Budget budget) {
        return remember(furthestPairs, length, () -> FurthestPair.of(graph, length, budget));
    }

    /** With computeIfAbsent, other requests would wait for this one, outside their own time limit. */
    private static <T> T remember(Map<Integer, T> known, int length, Supplier<T> workOut) {
        T value = known.get(length);
        if (value == null) {
            value = workOut.get();
            known.put(length, value);
        }
        return value;
    }
}
