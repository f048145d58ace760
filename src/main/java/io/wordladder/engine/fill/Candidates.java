package io.wordladder.engine.fill;

import io.wordladder.engine.index.Neighbors;
import io.wordladder.engine.index.WordGraph;
import io.wordladder.engine.model.RungPattern;
import io.wordladder.engine.search.ExtendedGraph;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;

/**
 * Finds the words that could stand on each rung if words were allowed to repeat. One pass down the ladder keeps the
 * words that can be reached from the first rung, and one pass back up keeps those that can still reach the last.
 */
final class Candidates {
    /** Testing a word for a rung is about this many times the work of listing it as a neighbour. */
    private static final int EFFORT_PER_CANDIDATE = 8;

    private final ExtendedGraph graph;

    // On a long run of open rungs the sets soon stop changing, so the last result is kept.
    private BitSet lastWords = new BitSet();
    private BitSet lastNeighbors = new BitSet();

    Candidates(ExtendedGraph graph) {
        this.graph = graph;
    }

    /** The graph's given words must be those of the rungs, in their order. */
    List<BitSet> ofEach(List<RungPattern> rungs) {
        List<BitSet> byRung = new ArrayList<>();
        Set<String> givenSoFar = new HashSet<>();
        int givenCount = 0;
        for (RungPattern rung : rungs) {
            BitSet words = new BitSet();
            if (!rung.isGiven()) {
                IntStream reached =
                        byRung.isEmpty() ? firstWords(rung) : neighborsOf(byRung.get(byRung.size() - 1)).stream();
                reached.filter(word -> !graph.isGiven(word))
                        .filter(matcher(rung))
                        .forEach(words::set);
            } else {
                int word = graph.numberOfGiven(givenCount++);
                boolean isReached = byRung.isEmpty()
                        || neighborsOf(byRung.get(byRung.size() - 1)).get(word);
                boolean isNew = givenSoFar.add(graph.listed().language().key(rung.text()));
                words.set(word, isReached && isNew);
            }
            byRung.add(words);
        }
        for (int rung = rungs.size() - 2; rung >= 0; rung--) {
            byRung.get(rung).and(neighborsOf(byRung.get(rung + 1)));
        }
        return byRung;
    }

    private IntStream firstWords(RungPattern rung) {
        WordGraph listed = graph.listed();
        if (!rung.isAnyWord()) {
            return listed.numbersOfLength(listed.language().length(rung.text())).filter(graph::isLegal);
        }
        // Every word is a candidate. Saying so beforehand lets the budget stop the work before any of it is done.
        graph.budget().spend((long) EFFORT_PER_CANDIDATE * listed.size());
        return IntStream.range(0, listed.size()).filter(graph::isLegal);
    }

    private IntPredicate matcher(RungPattern rung) {
        int[] wanted = graph.listed().alphabet().letters(rung.text());
        return word -> {
            graph.budget().spend(EFFORT_PER_CANDIDATE + wanted.length);
            return rung.isAnyWord() || fits(graph.listed().letters(word), wanted);
        };
    }

    private static boolean fits(int[] letters, int[] pattern) {
        boolean fits = letters.length == pattern.length;
        for (int i = 0; fits && i < letters.length; i++) {
            fits = letters[i] == pattern[i] || RungPattern.isWildcard(pattern[i]);
        }
        return fits;
    }

    /**
     * Every neighbour of these words. It may also hold some of the words themselves, which the search then rules out.
     */
    private BitSet neighborsOf(BitSet words) {
        if (!words.equals(lastWords)) {
            BitSet all = new BitSet();
            graph.startPass();
            for (int word = words.nextSetBit(0); word >= 0; word = words.nextSetBit(word + 1)) {
                Neighbors found = graph.newNeighbors(word);
                for (int i = 0; i < found.size(); i++) {
                    all.set(found.get(i));
                }
                // The later members of a large group do not list it again, so none of them would list this word.
                if (found.groupCount() > 0) {
                    all.set(word);
                }
            }
            lastWords = (BitSet) words.clone();
            lastNeighbors = all;
        }
        return lastNeighbors;
    }
}
