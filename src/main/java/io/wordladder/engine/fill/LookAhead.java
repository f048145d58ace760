package io.wordladder.engine.fill;

import io.wordladder.engine.index.IntList;
import io.wordladder.engine.index.Neighbors;
import io.wordladder.engine.index.WordGraph;
import io.wordladder.engine.search.ExtendedGraph;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.function.Predicate;

/**
 * Tells when a ladder that is partly filled can no longer be finished, because the words that it has used block its
 * way. Without this, a search for a long ladder would try every order of its last words to mend a mistake among its
 * first.
 *
 * <p>A rung that has one candidate is called fixed. The fixed rungs cut the ladder into stretches, and each is checked
 * by itself.
 */
final class LookAhead {
    /** With fewer rungs left than this, trying them is quicker than looking ahead. */
    private static final int FEWEST_RUNGS = 6;

    /**
     * The open rungs between two others.
     *
     * @param after the index of the rung before them
     * @param before the index of the fixed rung that follows them, or the number of rungs if none does
     * @param words the candidates of all these open rungs
     */
    private record Stretch(int after, int before, BitSet words) {}

    private final ExtendedGraph graph;
    private final BitSet used;
    private final List<Stretch> stretches = new ArrayList<>();

    /**
     * The one candidate of each fixed rung. The other rungs, and one more after the last, have {@link WordGraph#NONE}.
     */
    private final int[] fixed;

    private final BitSet seen = new BitSet();
    private final IntList queue = new IntList();

    /** The search keeps {@code used} up to date. */
    LookAhead(ExtendedGraph graph, List<BitSet> candidates, BitSet used) {
        this.graph = graph;
        this.used = used;
        fixed = new int[candidates.size() + 1];
        Arrays.fill(fixed, WordGraph.NONE);
        int after = 0;
        BitSet words = new BitSet();
        for (int rung = 1; rung < candidates.size(); rung++) {
            if (candidates.get(rung).cardinality() == 1) {
                fixed[rung] = candidates.get(rung).nextSetBit(0);
                stretches.add(new Stretch(after, rung, words));
                after = rung;
                words = new BitSet();
            } else {
                words.or(candidates.get(rung));
            }
        }
        stretches.add(new Stretch(after, candidates.size(), words));
    }

    /** False only if no ladder can go on from this word on this rung. */
    boolean mayFinish(int rung, int word) {
        Predicate<Stretch> mayBeCrossed = stretch -> stretch.after() <= rung
                ? mayCross(stretch, rung, word)
                : mayCross(stretch, stretch.after(), fixed[stretch.after()]);
        return fixed.length - rung <= FEWEST_RUNGS
                || stretches.stream().filter(stretch -> stretch.before() > rung).allMatch(mayBeCrossed);
    }

    /**
     * Searches the unused words breadth-first, until it has seen enough to fill the stretch, and has reached its end in
     * time.
     */
    private boolean mayCross(Stretch stretch, int rung, int start) {
        int end = fixed[stretch.before()];
        if (end != WordGraph.NONE && used.get(end)) {
            return false;
        }
        int openRungs = stretch.before() - rung - 1;
        boolean reachesEnd = end == WordGraph.NONE;
        graph.startPass();
        forgetSeen();
        see(start);
        for (int next = 0, depth = 0, levelEnd = 1; next < queue.size() && depth <= openRungs; next++) {
            Neighbors found = graph.newNeighbors(queue.get(next));
            for (int i = 0; i < found.size(); i++) {
                int word = found.get(i);
                reachesEnd |= word == end;
                if (word != end && stretch.words().get(word) && !used.get(word) && !seen.get(word)) {
                    see(word);
                }
            }
            if (reachesEnd && queue.size() > openRungs) {
                return true;
            }
            if (next + 1 == levelEnd) {
                depth++;
                levelEnd = queue.size();
            }
        }
        return false;
    }

    private void see(int word) {
        seen.set(word);
        queue.add(word);
    }

    private void forgetSeen() {
        for (int i = 0; i < queue.size(); i++) {
            seen.clear(queue.get(i));
        }
        queue.clear();
    }
}
