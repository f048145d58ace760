package io.wordladder.engine.draw;

import io.wordladder.engine.index.WordGraph;
import io.wordladder.engine.model.Budget;
import io.wordladder.engine.model.Ends;
import io.wordladder.engine.model.HeapSize;
import io.wordladder.engine.model.SeriesOrder;
import io.wordladder.engine.search.Levels;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import java.util.stream.LongStream;

/**
 * The pairs of ends that a series may use. An end is known by its index in the {@link EndTable}. The fixed end, if
 * there is one, has the index after the table's last.
 */
public final class FairPairs {
    /** Lists of partners are kept for later puzzles up to this size in all. Past it, they are found again. */
    private static final long MOST_KEPT_BYTES = 8 << 20;

    final WordGraph graph;
    final SeriesOrder order;
    final Budget budget;
    final Dice dice;
    final Fairness fairness;

    private final EndTable ends;
    private final Set<Long> tooFewWays = new HashSet<>();

    private final Map<Integer, List<int[]>> keptPartners = new HashMap<>();
    private final boolean hasRareEnds;

    /** The related pairs, each as the indexes of its begin and its target. */
    private final Set<List<Integer>> related = new HashSet<>();

    /** For each end, a par above which it is known to have no partner. */
    private final int[] highestPar;

    private long keptBytes;
    private int longestPar;

    public FairPairs(EndChoice choice, SeriesOrder order, Budget budget) {
        graph = choice.graph();
        this.order = order;
        this.budget = budget;
        dice = new Dice(order.seed());
        // A draw itself ignores what is hidden, so that hiding a word changes only the puzzles that show it.
        fairness = new Fairness(graph, order.rules().withShowHidden(true), budget);

        int fixed = order.fixedEnd() == null ? WordGraph.NONE : graph.number(order.fixedEnd());
        IntPredicate isCandidate = candidates(choice);
        IntPredicate isEnd = word -> word != fixed
                && isCandidate.test(word)
                && !fairness.drawable.isAvoided(word)
                && !choice.isNeverAnEnd(word);
        budget.spend(order.ends().size());
        ends = new EndTable(graph, order.length(), isEnd, budget);
        hasRareEnds = !order.ends().isEmpty()
                && graph.numbersOfLength(order.length()).filter(ends::contains).anyMatch(fairness.drawable::isTooRare);

        highestPar = new int[ends.size() + 1];
        Arrays.fill(highestPar, Integer.MAX_VALUE);
        order.related().forEach(pair -> related.add(List.of(end(pair.begin()), end(pair.target()))));
    }

    /** Ends come from the order's own, or else from the related pairs, or else from the list's good ends. */
    private IntPredicate candidates(EndChoice choice) {
        if (!order.ends().isEmpty()) {
            return graph.numbers(order.ends())::get;
        }
        return order.related().isEmpty() ? goodEnds(choice) : relatedEnds();
    }

    /** Where the length has no good end, any word that may be drawn will do. */
    private IntPredicate goodEnds(EndChoice choice) {
        IntPredicate isCommon = word -> !fairness.drawable.isTooRare(word);
        IntPredicate isGood = word -> isCommon.test(word) && choice.isGood(word);
        boolean hasGoodEnds =
                graph.numbersOfLength(order.length()).anyMatch(word -> isGood.test(word) && !choice.isNeverAnEnd(word));
        return hasGoodEnds ? isGood : isCommon;
    }

    private IntPredicate relatedEnds() {
        BitSet words = graph.numbers(
                order.related().stream().flatMap(pair -> pair.toList().stream()).toList());
        return word -> words.get(word) && !fairness.drawable.isTooRare(word);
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
        if (fixed != null && graph.language().isSameWord(word, fixed)) {
            return ends.size();
        }
        return ends.endOf(graph.number(word));
    }

    /** One number for two ends, either way round. */
    static long key(int end, int other) {
        return (long) Math.min(end, other) * Integer.MAX_VALUE + Math.max(end, other);
    }

    /** Two ends as a puzzle. If the fixed end is one of them, it must be the first. */
    Ends puzzleOf(int end, int other) {
        // A fixed target comes last, and a related pair keeps its natural order.
        boolean isTurned = order.target() != null || (order.begin() == null && related.contains(List.of(other, end)));
        return isTurned ? new Ends(word(other), word(end)) : new Ends(word(end), word(other));
    }

    /** Whether the order lets two ends make a puzzle. If the fixed end is one of them, it must be the first. */
    private boolean mayPair(int end, int other) {
        if (order.related().isEmpty()) {
            return true;
        }
        boolean mayComeFirst = order.target() == null && related.contains(List.of(end, other));
        boolean mayComeLast = order.begin() == null && related.contains(List.of(other, end));
        return mayComeFirst || mayComeLast;
    }

    /** All ends that may be drawn, each once, in a scattered order that starts at the given one. */
    IntStream endsFrom(long first) {
        // The stride is a prime that is larger than any list.
        return LongStream.range(0, ends.size())
                .mapToInt(step -> (int) ((first + step * Integer.MAX_VALUE) % ends.size()));
    }

    boolean isFair(int end, int other, int par) {
        return mayPair(end, other) && fairness.isFair(word(end), word(other), par);
    }

    /** Whether a fair pair has the order's {@code minWays}. If the fixed end is in the pair, it must come first. */
    boolean hasEnoughWays(int end, int other) {
        if (order.minWays() == 1) {
            return true;
        }
        if (tooFewWays.contains(key(end, other))) {
            return false;
        }
        boolean enough =
                fairness.drawableLadders(new Ends(word(end), word(other))).hasAtLeast(order.minWays());
        if (!enough) {
            budget.reserve(HeapSize.HASH_ENTRY + HeapSize.SMALL_OBJECT);
            tooFewWays.add(key(end, other));
        }
        return enough;
    }

    /** All ends that make a fair puzzle of this par with the given one, in an order that follows from the seed. */
    int[] partners(int end, int par) {
        List<int[]> byPar = keptPartners.get(end);
        if (byPar == null && par > highestPar[end]) {
            budget.spend(1);
            longestPar = Math.max(longestPar, highestPar[end]);
            return new int[0];
        }
        if (byPar == null) {
            byPar = findPartners(end);
            keep(end, byPar);
        }
        int[] partners = par < byPar.size() ? byPar.get(par) : new int[0];
        budget.spend(4L + partners.length);
        return partners;
    }

    /**
     * No end whose partners have been asked for has one at a higher par than this, within the order's steps and slack.
     */
    int longestPar() {
        return longestPar;
    }

    private List<int[]> findPartners(int end) {
        int maxPar = (int) Math.min(Integer.MAX_VALUE, (long) Collections.max(order.steps()) + order.slack());
        int minPar = Math.max(1, Collections.min(order.steps()) - order.slack());
        List<int[]> levels = Levels.around(fairness.drawable, word(end), maxPar);
        if (hasRareEnds) {
            levels = fairness.withRareEnds(word(end), levels, maxPar);
        } else if (end < ends.size() && levels.size() <= maxPar) {
            boundPars(levels);
        }
        IntPredicate isWanted = word -> ends.contains(word) && mayPair(end, ends.endOf(word));
        List<int[]> byPar = fairness.partners(word(end), levels, minPar, isWanted);
        byPar.replaceAll(words -> dice.shuffled(Arrays.stream(words).map(ends::endOf), end));
        longestPar = Math.max(longestPar, byPar.size() - 1);
        return byPar;
    }

    /**
     * Takes the levels of a search that has run out of words. If it went e steps deep, then a word at distance d is
     * within d + e steps of all others. So one search can show for many ends that they have no puzzle of a high par.
     */
    private void boundPars(List<int[]> levels) {
        for (int distance = 0; distance < levels.size(); distance++) {
            for (int word : levels.get(distance)) {
                if (ends.contains(word)) {
                    highestPar[ends.endOf(word)] = Math.min(highestPar[ends.endOf(word)], distance + levels.size() - 1);
                }
            }
        }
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
