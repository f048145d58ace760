package io.wordladder.engine;

import io.wordladder.engine.index.DictionaryGraph;
import io.wordladder.engine.index.ReusedMemory;
import io.wordladder.engine.index.Workspace;
import io.wordladder.engine.model.Budget;
import io.wordladder.engine.model.PuzzleEnds;
import io.wordladder.engine.words.Language;
import java.util.Collection;
import java.util.List;

/**
 * A list that is indexed once, and that any number of threads may then search, each through its own {@link Lexicon}.
 */
public final class SharedLexicon {

    final DictionaryGraph graph;
    final PuzzleEnds ends;
    private final ReusedMemory memory = new ReusedMemory(Budget.UNLIMITED);

    /**
     * Indexes words that have distinct letters and are in alphabetical order. {@code rarities} has an entry for each of
     * them.
     */
    public SharedLexicon(
            List<String> sorted, Language language, byte[] rarities, Collection<String> hidden, PuzzleEnds ends) {
        graph = new DictionaryGraph(sorted, language, rarities, hidden, memory);
        this.ends = ends;
    }

    /** The list for one caller. This costs next to nothing. */
    public Lexicon open(Budget budget) {
        return new Lexicon(graph.language(), null, graph, ends, budget);
    }

    /** Makes searches several times as fast. They may go on while this runs, and give the same answers. */
    public void storeNeighbors() {
        graph.storeNeighbors(memory);
    }

    /** About how much heap the list holds now. */
    public long bytes() {
        return memory.inUse();
    }

    /** About how much heap a list of so many English words will hold, once its neighbours are stored. */
    public static long bytesFor(int words) {
        return (170L + 18L * Workspace.MOST_IDLE) * words;
    }
}
