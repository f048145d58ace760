package io.wordladder.engine.fill;

import io.wordladder.engine.index.Neighbors;
import io.wordladder.engine.index.Subgraph;
import io.wordladder.engine.model.Budget;
import io.wordladder.engine.model.HeapSize;
import io.wordladder.engine.model.RungPattern;
import io.wordladder.engine.search.ExtendedGraph;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.function.Predicate;

/** A depth-first search that lists, in alphabetical order, the ladders that fit some rungs and repeat no word. */
final class FillSearch {
    /** Sorting boxes each word's number. */
    private static final int BYTES_PER_CHOICE = HeapSize.SMALL_OBJECT + 3 * Integer.BYTES;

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
        candidates = Candidates.of(graph, rungs);
        lookAhead = new LookAhead(graph, candidates, used);
        ladder = new int[rungs.size()];
    }

    /**
     * Hands each ladder to {@code wantsMore}, until that returns false or so many words have been tried on a rung.
     * Returns whether the search was complete.
     */
    static boolean run(Subgraph allowed, List<RungPattern> rungs, long mostTries, Predicate<List<String>> wantsMore) {
        List<String> given = rungs.stream()
                .filter(RungPattern::isGiven)
                .map(RungPattern::text)
                .toList();
        try (ExtendedGraph graph = new ExtendedGraph(allowed, given)) {
            return new FillSearch(graph, rungs, mostTries, wantsMore).fillFrom(0);
        }
    }

    /** The heap that a search holds beside its choices: two sets of words for each rung, a few more sets, and a queue. */
    static long bytes(int rungs, int words) {
        return (2L * rungs + 8) * HeapSize.ofArray(words / Long.SIZE + 2, Long.BYTES)
                + 2 * HeapSize.ofArray(words, Integer.BYTES);
    }

    /** Returns false if the search must stop. */
    private boolean fillFrom(int rung) {
        if (rung == ladder.length) {
            return wantsMore.test(Arrays.stream(ladder).mapToObj(graph::word).toList());
        }
        int[] choices = choices(rung);
        boolean goOn = true;
        for (int i = 0; goOn && i < choices.length; i++) {
            ladder[rung] = choices[i];
            used.set(choices[i]);
            goOn = triesLeft-- > 0 && (!lookAhead.mayFinish(rung, choices[i]) || fillFrom(rung + 1));
            used.clear(choices[i]);
        }
        graph.budget().release(HeapSize.ofArray(choices.length, Integer.BYTES));
        return goOn;
    }

    /** The words to try on a rung, in alphabetical order. The caller releases their heap. */
    private int[] choices(int rung) {
        int[] words = rung == 0
                ? candidates.get(0).stream().toArray()
                : unusedNeighbors(ladder[rung - 1], candidates.get(rung));
        Budget budget = graph.budget();
        budget.spend((long) EFFORT_PER_CHOICE * words.length);
        budget.reserve((long) BYTES_PER_CHOICE * words.length + HeapSize.ofArray(words.length, Integer.BYTES));
        // A given word is alone on its rung, so only listed words are ever compared.
        int[] sorted = Arrays.stream(words)
                .boxed()
                .sorted(graph.listed()::compare)
                .mapToInt(word -> word)
                .toArray();
        budget.release((long) BYTES_PER_CHOICE * words.length);
        return sorted;
    }

    private int[] unusedNeighbors(int word, BitSet wanted) {
        Neighbors found = graph.neighbors(word);
        found.removeIf(0, other -> !wanted.get(other) || used.get(other));
        return found.toArray();
    }
}
