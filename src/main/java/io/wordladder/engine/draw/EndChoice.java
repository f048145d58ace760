package io.wordladder.engine.draw;

import io.wordladder.engine.index.WordGraph;
import io.wordladder.engine.model.PuzzleEnds;
import io.wordladder.engine.model.Rarity;
import java.util.List;
import java.util.function.Predicate;

/** Which words of a graph are drawn as the ends of puzzles, by their numbers. */
public record EndChoice(WordGraph graph, PuzzleEnds edited) {

    /** A word's stem is at most this many letters shorter. The graph must have indexed those lengths too. */
    public static final int LONGEST_ENDING = 2;

    private static final List<String> ENGLISH_ENDINGS = List.of("s", "es", "d", "ed");

    /** Whether a series draws the word. What the editor has said comes before {@link #looksGood}. */
    public boolean isGood(int word) {
        boolean isMarked =
                edited.marked() == null ? looksGood(word) : edited.marked().contains(graph.word(word));
        return edited.corrected().getOrDefault(graph.word(word), isMarked);
    }

    /** Whether the word is well known, and does not look like an English inflection of another listed word. */
    boolean looksGood(int number) {
        String word = graph.word(number);
        Predicate<String> isInflectedBy =
                ending -> word.endsWith(ending) && graph.contains(word.substring(0, word.length() - ending.length()));
        return graph.rarity(number) <= Rarity.WELL_KNOWN
                && !(graph.language().mayBeEnglish() && ENGLISH_ENDINGS.stream().anyMatch(isInflectedBy));
    }

    boolean isNeverAnEnd(int word) {
        return !edited.never().isEmpty() && edited.never().contains(graph.word(word));
    }
}
