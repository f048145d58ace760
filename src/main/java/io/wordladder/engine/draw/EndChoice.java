package io.wordladder.engine.draw;

import io.wordladder.engine.index.WordGraph;
import io.wordladder.engine.model.PuzzleEnds;
import io.wordladder.engine.model.Rarity;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Which words of a graph are drawn as the ends of puzzles, by their numbers. */
public final class EndChoice {
    /** A word's stem is at most this many letters shorter. The graph must have indexed those lengths too. */
    public static final int LONGEST_ENDING = 2;

    private static final List<String> ENGLISH_ENDINGS = List.of("s", "es", "d", "ed");

    private final WordGraph graph;
    private final @Nullable BitSet marked;
    private final Map<Integer, Boolean> corrected = new HashMap<>();
    private final BitSet never;

    public EndChoice(WordGraph graph, PuzzleEnds ends) {
        this.graph = graph;
        marked = ends.marked() == null ? null : graph.numbers(ends.marked());
        never = graph.numbers(ends.never());
        ends.corrected().forEach((word, isGood) -> corrected.put(graph.number(word), isGood));
    }

    /** Whether a series draws the word. What the editor has said comes before {@link #looksGood}. */
    public boolean isGood(int word) {
        return Objects.requireNonNullElseGet(
                corrected.get(word), () -> marked == null ? looksGood(word) : marked.get(word));
    }

    /** Whether the word is well known, and does not look like an English inflection of another listed word. */
    boolean looksGood(int number) {
        String word = graph.word(number);
        List<String> endings = graph.language().mayBeEnglish() ? ENGLISH_ENDINGS : List.of();
        return graph.rarity(number) <= Rarity.WELL_KNOWN
                && endings.stream()
                        .noneMatch(ending -> word.endsWith(ending)
                                && graph.contains(word.substring(0, word.length() - ending.length())));
    }

    boolean isNeverAnEnd(int word) {
        return never.get(word);
    }
}
