package io.wordladder.dictionary;

import io.wordladder.guard.Budget;
import io.wordladder.index.Subgraph;
import io.wordladder.index.WordGraph;
import io.wordladder.search.Levels;
import io.wordladder.words.Rules;
import io.wordladder.words.Words;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * The connected words of one length that are furthest apart; of several pairs, the alphabetically first.
 *
 * <p>A word's eccentricity is the distance to the word furthest from it. One search from a word of
 * eccentricity e bounds that of each word at distance d: at least max(d, e - d), and at most e + d.
 * Words whose upper bound cannot beat the best pair need no search of their own, which leaves few.
 */
public record FurthestPair(String begin, String target, int steps) {
    private static final int BYTES_PER_WORD = 80;

    private static final class Bounds {
        final String word;
        int lower;
        int upper;

        Bounds(String word, int upper) {
            this.word = word;
            this.upper = upper;
        }
    }

    static FurthestPair of(WordGraph graph, int length, Budget budget) {
        Subgraph classic = new Subgraph(graph, Rules.CLASSIC, budget);
        List<String> words = graph.wordsOfLength(length);
        budget.reserve((long) BYTES_PER_WORD * words.size());
        FurthestPair best = new FurthestPair(words.get(0), words.get(0), 0);
        for (List<String> component : Levels.components(classic, length)) {
            best = bestOf(best, component, classic);
        }
        return best;
    }

    private static FurthestPair bestOf(FurthestPair bestSoFar, List<String> component, Subgraph classic) {
        FurthestPair best = bestSoFar;
        Map<String, Bounds> open = new HashMap<>();
        component.forEach(word -> open.put(word, new Bounds(word, component.size() - 1)));
        // Outlying words raise the best pair, and central ones lower the bounds, so the two kinds alternate.
        for (boolean outlying = true; best.removeHopeless(open); outlying = !outlying) {
            Comparator<Bounds> order = Comparator.comparingInt(outlying ? b -> -b.upper : b -> b.lower);
            String word = Collections.min(open.values(), order.thenComparing(b -> b.word, Words.ALPHABETICAL)).word;
            List<List<String>> levels = Levels.around(classic, word, Integer.MAX_VALUE);
            int eccentricity = levels.size() - 1;
            if (best.losesTo(word, eccentricity)) {
                best = new FurthestPair(
                        word, Collections.min(levels.get(eccentricity), Words.ALPHABETICAL), eccentricity);
            }
            for (int distance = 0; distance <= eccentricity; distance++) {
                for (String reached : levels.get(distance)) {
                    Bounds bounds = open.get(reached);
                    if (bounds != null) {
                        bounds.lower = Math.max(bounds.lower, Math.max(distance, eccentricity - distance));
                        bounds.upper = Math.min(bounds.upper, eccentricity + distance);
                    }
                }
            }
            classic.budget().spend(8L * component.size());
        }
        return best;
    }

    /** Drops the words that cannot beat this pair, and returns whether any is left. */
    private boolean removeHopeless(Map<String, Bounds> open) {
        open.values().removeIf(bounds -> !losesTo(bounds.word, bounds.upper));
        return !open.isEmpty();
    }

    private boolean losesTo(String word, int eccentricity) {
        return eccentricity > steps || (eccentricity == steps && Words.ALPHABETICAL.compare(word, begin) < 0);
    }
}
