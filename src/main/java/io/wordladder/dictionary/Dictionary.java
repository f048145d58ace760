package io.wordladder.dictionary;

import io.wordladder.dictionary.edit.EditedList;
import io.wordladder.index.DictionaryGraph;
import io.wordladder.index.WordGraph;
import io.wordladder.words.Language;
import io.wordladder.words.Words;
import java.util.BitSet;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.IntPredicate;
import org.apache.commons.codec.digest.DigestUtils;
import org.jspecify.annotations.Nullable;

/** A named list, indexed once and shared by all requests. */
public final class Dictionary {
    private final String name;
    private final String sha256;
    private final DictionaryGraph graph;
    private final @Nullable BitSet puzzleEnds;

    private final Map<Integer, Boolean> correctedEnds = new HashMap<>();
    private final BitSet neverEnds;
    private final boolean bundled;

    /** {@code puzzleEnds} is null if the list does not say which words they are. */
    Dictionary(
            String name,
            String sha256,
            DictionaryGraph graph,
            @Nullable Set<String> puzzleEnds,
            Map<String, Boolean> correctedEnds,
            Set<String> neverEnds,
            boolean bundled) {
        this.name = name;
        this.sha256 = sha256;
        this.graph = graph;
        this.puzzleEnds = puzzleEnds == null ? null : numbersOf(puzzleEnds, graph);
        this.neverEnds = numbersOf(neverEnds, graph);
        this.bundled = bundled;
        correctedEnds.forEach((word, isEnd) -> this.correctedEnds.put(graph.number(word), isEnd));
    }

    static Dictionary of(String name, EditedList list, Language language, boolean bundled) {
        Map<String, Integer> rarities = list.rarities();
        List<String> words =
                rarities.keySet().stream().sorted(Words.ALPHABETICAL).toList();
        StringBuilder lines = new StringBuilder();
        words.forEach(word ->
                lines.append(word).append(',').append(rarities.get(word)).append('\n'));
        Set<String> hidden = new HashSet<>(list.hidden());
        hidden.addAll(bundled ? Bundled.hiddenWords() : List.of());
        DictionaryGraph graph = new DictionaryGraph(
                words, language, rank -> Objects.requireNonNull(rarities.get(words.get(rank))), hidden);
        graph.storeNeighbors();
        return new Dictionary(
                name,
                DigestUtils.sha256Hex(lines.toString()),
                graph,
                list.puzzleEnds(),
                list.correctedEnds(),
                list.hidden(),
                bundled);
    }

    private static BitSet numbersOf(Set<String> words, WordGraph graph) {
        return words.stream()
                .mapToInt(graph::number)
                .filter(word -> word != WordGraph.NONE)
                .collect(BitSet::new, BitSet::set, BitSet::or);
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

    /** Tells the good ends for a series by their numbers. The usual test serves where the list does not say. */
    public IntPredicate goodEnds(IntPredicate usual) {
        IntPredicate listed = puzzleEnds == null ? usual : puzzleEnds::get;
        return word -> Objects.requireNonNullElseGet(correctedEnds.get(word), () -> listed.test(word));
    }

    /** Whether the setting {@code hide} names the word with this number. Such a word is no end, even when hidden words are shown. */
    public boolean isNeverAnEnd(int word) {
        return neverEnds.get(word);
    }

    /** The words that a sheet for children leaves out, beside the hidden ones. */
    public List<String> notForSchool() {
        return bundled ? Bundled.notForSchool() : List.of();
    }
}
