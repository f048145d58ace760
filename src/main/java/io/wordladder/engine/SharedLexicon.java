package io.wordladder.engine;

import io.wordladder.engine.draw.EndChoice;
import io.wordladder.engine.index.DictionaryGraph;
import io.wordladder.engine.model.Budget;
import io.wordladder.engine.model.PuzzleEnds;
import io.wordladder.engine.words.Language;
import java.util.Collection;
import java.util.List;
import java.util.function.IntUnaryOperator;

/** A list that is indexed once, and that any number of threads may then search, each through its own {@link Lexicon}. */
public final class SharedLexicon {
    final Index.Complete index;

    /**
     * Indexes words that have distinct letters and are in alphabetical order.
     *
     * @param rarityByRank gives the rarity of the word at each place in that order
     * @param hidden the words that are offered only if the rules show hidden words
     */
    public SharedLexicon(
            List<String> sorted,
            Language language,
            IntUnaryOperator rarityByRank,
            Collection<String> hidden,
            PuzzleEnds ends) {
        DictionaryGraph graph = new DictionaryGraph(sorted, language, rarityByRank, hidden);
        index = new Index.Complete(graph, new EndChoice(graph, ends));
    }

    /** The list for one caller. This costs next to nothing. */
    public Lexicon open(Budget budget) {
        return new Lexicon(index, budget);
    }

    /** Makes searches several times as fast. They may go on while this runs, and give the same answers. */
    public void storeNeighbors() {
        index.whole().storeNeighbors();
    }

    /** About how much heap the list holds now. */
    public long bytes() {
        return index.whole().bytes();
    }

    /** About how much heap a list of so many English words will hold, once its neighbours are stored. */
    public static long bytesFor(int words) {
        return DictionaryGraph.bytesFor(words);
    }
}
