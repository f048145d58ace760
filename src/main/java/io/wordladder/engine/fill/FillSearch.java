package io.wordladder.engine.fill;

import io.wordladder.engine.index.Neighbors;
import io.wordladder.engine.index.Subgraph;
import io.wordladder.engine.index.WordGraph;
import io.wordladder.engine.model.RungPattern;
import io.wordladder.engine.search.ExtendedGraph;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.function.Predicate;

/** A depth-first search that lists, in alphabetical order, the ladders that fit some rungs and repeat no word. */
final class FillSearch {

    private static final int EFFORT_PER_CHOICE = 16;

    private final ExtendedGraph graph;
    private final List<BitSet> candidates;
    private final BitSet used = new BitSet();
    private final LookAhead lookAhead;
    private final int[] ladder;
    private final Predicate<List<String>> wantsMore;
    private long triesLeft;

    private FillSearch(
            ExtendedGraph graph, List<RungPattern> rungs, long mostTries, Predicate<List<String>> wantsMore) {
        this.graph = graph;
        this.wantsMore = wantsMore;
        triesLeft = mostTries;
        // There are two sets of words for each rung, a few more sets, and a queue.
        long bitsPerWord = 2L * rungs.size() + 8 + 2 * Integer.SIZE;
        graph.budget().reserve(bitsPerWord * graph.listed().size() / Byte.SIZE);
        candidates = new Candidates(graph).ofEach(rungs);
        lookAhead = new LookAhead(graph, candidates, used);
        ladder = new int[rungs.size()];
    }

    /**
     * Hands each ladder to {@code wantsMore}, until that returns false or so many words have been tried on a rung.
     * Returns whether the search was complete.
     */
    static boolean run(Subgraph allowed, List<RungPattern> rungs, long mostTries, Predicate<List<String>> wantsMore) {
        try (ExtendedGraph graph = new ExtendedGraph(allowed, RungPattern.givenWords(rungs))) {
            return new FillSearch(graph, rungs, mostTries, wantsMore).fillFrom(0);
        }
    }

    /** Returns false if the search must stop. */
    private boolean fillFrom(int rung) {
        if (rung == ladder.length) {
            return wantsMore.test(Arrays.stream(ladder).mapToObj(graph::word).toList());
        }
        int[] words = rung == 0 ? candidates.get(0).stream().toArray() : unusedNeighbors(ladder[rung - 1], rung);
        graph.budget().spend((long) EFFORT_PER_CHOICE * words.length);
        graph.budget().reserve((long) WordGraph.BYTES_TO_SORT * words.length);
        // A given word is alone on its rung, so only listed words are ever compared.
        int[] choices = graph.listed().alphabetical(Arrays.stream(words));
        boolean goOn = true;
        for (int i = 0; goOn && i < choices.length; i++) {
            ladder[rung] = choices[i];
            used.set(choices[i]);
            goOn = triesLeft-- > 0 && (!lookAhead.mayFinish(rung, choices[i]) || fillFrom(rung + 1));
            used.clear(choices[i]);
        }
        graph.budget().release((long) WordGraph.BYTES_TO_SORT * words.length);
        return goOn;
    }

    private int[] unusedNeighbors(int word, int rung) {
        Neighbors found = graph.neighbors(word);
        found.removeIf(0, other -> !candidates.get(rung).get(other) || used.get(other));
        return found.toArray();
    }
}
