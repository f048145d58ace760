package io.wordladder.engine.search;

import io.wordladder.engine.index.Subgraph;
import io.wordladder.engine.index.WordGraph;
import io.wordladder.engine.model.HeapSize;
import io.wordladder.engine.words.Words;
import java.util.Arrays;
import java.util.Collection;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * The connected words of one length that are furthest apart; of several pairs, the alphabetically first.
 *
 * <p>A word's eccentricity is the distance to the word furthest from it. One search from a word of
 * eccentricity e bounds that of each word at distance d: at least max(d, e - d), and at most e + d.
 * Words whose upper bound cannot beat the best pair need no search of their own, which leaves few.
 */
public record FurthestPair(String begin, String target, int steps) {
    /** The least and the most that a word's eccentricity can be. */
    private record Bounds(int number, String word, int lower, int upper) {

        Bounds within(int least, int most) {
            return new Bounds(number, word, Math.max(lower, least), Math.min(upper, most));
        }
    }

    /** Looks among the words that a subgraph of the classic game allows. It is empty if none of them has this length. */
    public static Optional<FurthestPair> of(Subgraph classic, int length) {
        FurthestPair best = null;
        for (int[] component : Components.of(classic, length)) {
            String first = classic.graph().word(component[0]);
            best = bestOf(best == null ? new FurthestPair(first, first, 0) : best, component, classic);
        }
        return Optional.ofNullable(best);
    }

    private static FurthestPair bestOf(FurthestPair bestSoFar, int[] component, Subgraph classic) {
        WordGraph graph = classic.graph();
        FurthestPair best = bestSoFar;
        classic.budget().reserve((long) (HeapSize.HASH_ENTRY + 2 * HeapSize.SMALL_OBJECT) * component.length);
        Map<Integer, Bounds> open = new HashMap<>();
        for (int word : component) {
            open.put(word, new Bounds(word, graph.word(word), 0, component.length - 1));
        }
        // Outlying words raise the best pair, and central ones lower the bounds, so the two kinds alternate.
        for (boolean outlying = true; best.removeHopeless(open.values()); outlying = !outlying) {
            Comparator<Bounds> order = Comparator.comparingInt(outlying ? b -> -b.upper : b -> b.lower);
            String word = Collections.min(open.values(), order.thenComparingInt(b -> b.number)).word;
            List<int[]> levels = Levels.around(classic, word, Integer.MAX_VALUE);
            int eccentricity = levels.size() - 1;
            if (best.losesTo(word, eccentricity)) {
                // Within one length, a lower number is alphabetically earlier.
                int furthest = Arrays.stream(levels.get(eccentricity)).min().orElseThrow();
                best = new FurthestPair(word, graph.word(furthest), eccentricity);
            }
            for (int distance = 0; distance <= eccentricity; distance++) {
                int least = Math.max(distance, eccentricity - distance);
                int most = eccentricity + distance;
                for (int reached : levels.get(distance)) {
                    open.computeIfPresent(reached, (unused, bounds) -> bounds.within(least, most));
                }
            }
        }
        return best;
    }

    /** Drops the words that cannot beat this pair, and returns whether any is left. */
    private boolean removeHopeless(Collection<Bounds> open) {
        open.removeIf(bounds -> !losesTo(bounds.word, bounds.upper));
        return !open.isEmpty();
    }

    private boolean losesTo(String word, int eccentricity) {
        return eccentricity > steps || (eccentricity == steps && Words.ALPHABETICAL.compare(word, begin) < 0);
    }
}
