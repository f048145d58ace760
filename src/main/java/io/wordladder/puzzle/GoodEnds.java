package io.wordladder.puzzle;

import io.wordladder.index.WordGraph;
import io.wordladder.words.Rarity;
import java.util.List;

/** Tells which words make good ends for a puzzle, in a list that does not mark them. */
public final class GoodEnds {

    private static final List<String> ENGLISH_ENDINGS = List.of("s", "es", "d", "ed");

    /** A word's stem is at most this many letters shorter. The graph must have indexed those lengths too. */
    public static final int LONGEST_ENDING = 2;

    private GoodEnds() {}

    /** Whether the word is well known, and does not look like an English inflection of another listed word. */
    public static boolean includes(WordGraph graph, int number) {
        String word = graph.word(number);
        List<String> endings = graph.language().mayBeEnglish() ? ENGLISH_ENDINGS : List.of();
        return graph.rarity(number) <= Rarity.WELL_KNOWN
                && endings.stream()
                        .noneMatch(ending -> word.endsWith(ending)
                                && graph.contains(word.substring(0, word.length() - ending.length())));
    }
}
