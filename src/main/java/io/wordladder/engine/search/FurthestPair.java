package io.wordladder.engine.search;

import io.wordladder.engine.index.Subgraph;
import io.wordladder.engine.model.HeapSize;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;

/**
 * The connected words of one length that are furthest apart; of several pairs, the alphabetically first. The graph must
 * be a dictionary's, in which a lower number is alphabetically earlier.
 *
 * <p>A word's eccentricity is the distance to the word furthest from it. One search from a word of eccentricity e
 * bounds that of each word at distance d: at least max(d, e - d), and at most e + d. Words whose upper bound cannot
 * beat the best pair need no search of their own, which leaves few.
 */
public record FurthestPair(int begin, int target, int steps) {

    /**
     * Looks among the words that a subgraph of the classic game allows. It is empty if none of them has this length.
     */
    public static Optional<FurthestPair> of(Subgraph classic, int length) {
        int words = classic.graph().size();
        classic.budget().reserve((long) (2 * Integer.BYTES + HeapSize.SMALL_OBJECT) * words);
        int[] lower = new int[words];
        int[] upper = new int[words];
        FurthestPair best = null;
        for (int[] component : Components.of(classic, length)) {
            Arrays.stream(component).forEach(word -> upper[word] = component.length - 1);
            List<Integer> open =
                    new ArrayList<>(Arrays.stream(component).sorted().boxed().toList());
            best = best == null ? new FurthestPair(open.get(0), open.get(0), 0) : best;
            // Outlying words raise the best pair, and central ones lower the bounds, so the two kinds alternate.
            for (boolean outlying = true; best.removeHopeless(open, upper); outlying = !outlying) {
                int start = Collections.min(
                        open, Comparator.comparingInt(outlying ? word -> -upper[word] : word -> lower[word]));
                best = best.searchFrom(start, classic, lower, upper);
            }
        }
        return Optional.ofNullable(best);
    }

    /** Narrows the bounds, and returns the better of this pair and the start's own. */
    private FurthestPair searchFrom(int start, Subgraph classic, int[] lower, int[] upper) {
        List<int[]> levels = Levels.around(classic, classic.graph().word(start), Integer.MAX_VALUE);
        int eccentricity = levels.size() - 1;
        for (int distance = 0; distance <= eccentricity; distance++) {
            for (int word : levels.get(distance)) {
                lower[word] = Math.max(lower[word], Math.max(distance, eccentricity - distance));
                upper[word] = Math.min(upper[word], eccentricity + distance);
            }
        }
        int furthest = Arrays.stream(levels.get(eccentricity)).min().orElseThrow();
        return losesTo(start, eccentricity) ? new FurthestPair(start, furthest, eccentricity) : this;
    }

    /** Drops the words that cannot beat this pair, and returns whether any is left. */
    private boolean removeHopeless(List<Integer> open, int[] upper) {
        open.removeIf(word -> !losesTo(word, upper[word]));
        return !open.isEmpty();
    }

    private boolean losesTo(int word, int eccentricity) {
        return eccentricity > steps || (eccentricity == steps && word < begin);
    }
}
