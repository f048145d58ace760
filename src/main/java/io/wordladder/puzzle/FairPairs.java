package io.wordladder.puzzle;

import io.wordladder.guard.Budget;
import io.wordladder.guard.ChargedSet;
import io.wordladder.guard.HeapSize;
import io.wordladder.index.Subgraph;
import io.wordladder.index.WordGraph;
import io.wordladder.search.RankedLadders;
import io.wordladder.words.Ends;
import java.util.Arrays;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.IntPredicate;

/**
 * The pairs of ends that a series may use. An end is known by its index in the {@link EndTable}. The fixed end, if there
 * is one, has the index after the table's last.
 */
final class FairPairs {
    /** Lists of partners are kept for later puzzles up to this size in all. Past it, they are found again. */
    private static final long MOST_KEPT_BYTES = 8 << 20;

    /** Any count of ways with more digits than this is above every {@code minWays}. */
    private static final int DIGITS_OF_AN_INT = 10;

    private final WordGraph graph;
    private final SeriesOrder order;
    private final Budget budget;
    private final Dice dice;
    private final Fairness fairness;
    private final EndTable ends;
    private final ChargedSet tooFewWays;

    private final Map<Integer, List<int[]>> keptPartners = new HashMap<>();
    private long keptBytes;
    private int longestPar;

    FairPairs(WordGraph graph, EndChoice choice, SeriesOrder order, Dice dice, Budget budget) {
        this.graph = graph;
        this.order = order;
        this.budget = budget;
        this.dice = dice;
        fairness = new Fairness(graph, order.rules(), budget);
        tooFewWays = new ChargedSet(budget);
        Subgraph drawable = fairness.drawable();
        boolean anyIsGood = graph.numbersOfLength(order.length())
                .anyMatch(word -> !drawable.isTooRare(word)
                        && choice.isGood().test(word)
                        && !choice.isHidden().test(word));
        int fixed = order.fixedEnd() == null ? WordGraph.NONE : graph.number(order.fixedEnd());
        IntPredicate isEnd = word -> word != fixed
                && !drawable.isBarred(word)
                && !choice.isHidden().test(word)
                && (!anyIsGood || choice.isGood().test(word));
        ends = new EndTable(graph, order.length(), isEnd, budget);
    }

    /** The number of ends that may be drawn. It is also the index of the fixed end. */
    int endCount() {
        return ends.size();
    }

    String word(int end) {
        return end < ends.size() ? ends.word(end) : Objects.requireNonNull(order.fixedEnd());
    }

    /** The index of any text, or {@link EndTable#NONE} if it is neither the fixed end nor one that may be drawn. */
    int end(String word) {
        String fixed = order.fixedEnd();
        return fixed != null && graph.language().isSameWord(word, fixed) ? ends.size() : ends.endOf(graph.number(word));
    }

    /** One number for two ends, either way round. */
    static long key(int end, int other) {
        return (long) Math.min(end, other) * Integer.MAX_VALUE + Math.max(end, other);
    }

    boolean isFair(int end, int other, int par) {
        return fairness.isFair(word(end), word(other), par);
    }

    /** Whether a fair pair has the order's {@code minWays}. If the fixed end is in the pair, it must come first. */
    boolean hasEnoughWays(int end, int other) {
        if (order.minWays() == 1) {
            return true;
        }
        if (tooFewWays.contains(key(end, other))) {
            return false;
        }
        boolean enough = RankedLadders.of(
                        fairness.drawableLadders(word(end), word(other)).graph(), DIGITS_OF_AN_INT)
                .map(ranked -> ranked.count().longValueExact() >= order.minWays())
                .orElse(true);
        if (!enough) {
            tooFewWays.add(key(end, other));
        }
        return enough;
    }

    /** All ends that make a fair puzzle of this par with the given one, in an order that follows from the seed. */
    int[] partners(int end, int par) {
        List<int[]> byPar = keptPartners.get(end);
        if (byPar == null) {
            byPar = findPartners(end);
            keep(end, byPar);
        }
        int[] partners = par < byPar.size() ? byPar.get(par) : new int[0];
        budget.spend(4L + partners.length);
        return partners;
    }

    /** No end whose partners have been asked for has one at a higher par than this, within the order's steps and slack. */
    int longestPar() {
        return longestPar;
    }

    /** Finds a puzzle's solutions. They must be dropped before this is called again. */
    Puzzle solve(Ends pair) {
        return fairness.solve(pair);
    }

    private List<int[]> findPartners(int end) {
        int maxPar = (int) Math.min(Integer.MAX_VALUE, (long) Collections.max(order.steps()) + order.slack());
        int minPar = Math.max(1, Collections.min(order.steps()) - order.slack());
        List<int[]> byPar = fairness.partners(word(end), minPar, maxPar, ends::contains);
        byPar.replaceAll(words -> dice.shuffled(Arrays.stream(words).map(ends::endOf), end));
        longestPar = Math.max(longestPar, byPar.size() - 1);
        return byPar;
    }

    private void keep(int end, List<int[]> byPar) {
        if (keptBytes < MOST_KEPT_BYTES) {
            long bytes = HeapSize.HASH_ENTRY + HeapSize.SMALL_OBJECT;
            for (int[] partners : byPar) {
                bytes += HeapSize.LIST_ENTRY + HeapSize.ofArray(partners.length, Integer.BYTES);
            }
            budget.reserve(bytes);
            keptBytes += bytes;
            keptPartners.put(end, byPar);
        }
    }
}
