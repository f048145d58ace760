package io.wordladder.puzzle;

import io.wordladder.guard.Budget;
import io.wordladder.guard.ReusedMemory;
import io.wordladder.index.Subgraph;
import io.wordladder.index.WordGraph;
import io.wordladder.search.BidirectionalBfs;
import io.wordladder.search.Levels;
import io.wordladder.search.RankedLadders;
import io.wordladder.search.SearchGraph;
import io.wordladder.search.ShortestLadders;
import io.wordladder.words.Ends;
import io.wordladder.words.Rules;
import java.util.ArrayList;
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

/**
 * Knows which pairs of words make a fair puzzle of some par: a solution through words that may be drawn has that many
 * steps, and no solution through any words has fewer. An end is known here by its index in an alphabetical list, so
 * that nothing depends on the order of the word list.
 */
final class FairPairs {
    private static final int BYTES_PER_WORD = 40;
    private static final int BYTES_PER_LEVEL = 24;
    private static final int BYTES_PER_SET_ENTRY = 64;

    /** Lists of partners are kept for later puzzles up to this size in all. Past it, they are found again. */
    private static final long MOST_KEPT_BYTES = 8 << 20;

    private static final int[] NONE = {};

    private final SeriesOrder order;
    private final Budget budget;
    private final ReusedMemory searchMemory;
    private final Subgraph anyWord;
    private final Subgraph drawable;
    private final Dice dice;

    /** The words that may be drawn as ends. The fixed end, if there is one, is not among them. */
    private final List<String> ends;

    /** For each word number, its index in {@code ends}, or -1. */
    private final int[] endOfWord;

    private final Map<Integer, List<int[]>> keptPartners = new HashMap<>();
    private final Set<Long> tooFewWays = new HashSet<>();
    private long keptBytes;
    private int longestPar;

    FairPairs(WordGraph graph, IntPredicate isGoodEnd, SeriesOrder order, Dice dice, Budget budget) {
        this.order = order;
        this.budget = budget;
        this.dice = dice;
        searchMemory = new ReusedMemory(budget);
        anyWord = new Subgraph(graph, Rules.CLASSIC, searchMemory);
        drawable = new Subgraph(graph, order.rules(), searchMemory);
        int[] words = graph.numbersOfLength(order.length())
                .filter(word -> !drawable.isTooRare(word))
                .toArray();
        budget.reserve((long) BYTES_PER_WORD * words.length + (long) Integer.BYTES * graph.size());
        budget.spend((16L + order.length()) * words.length);
        int[] good = Arrays.stream(words).filter(isGoodEnd).toArray();
        int fixed = order.fixedEnd() == null ? WordGraph.NONE : graph.number(order.fixedEnd());
        int[] sorted = Arrays.stream(good.length > 0 ? good : words)
                .filter(word -> word != fixed && !drawable.isAvoided(word))
                .boxed()
                .sorted(graph::compare)
                .mapToInt(word -> word)
                .toArray();
        ends = Arrays.stream(sorted).mapToObj(graph::word).toList();
        endOfWord = new int[graph.size() + 1];
        Arrays.fill(endOfWord, -1);
        for (int end = 0; end < sorted.length; end++) {
            endOfWord[sorted[end]] = end;
        }
    }

    /** The number of ends that may be drawn. It is also the index of the fixed end. */
    int endCount() {
        return ends.size();
    }

    String word(int end) {
        return end < ends.size() ? ends.get(end) : Objects.requireNonNull(order.fixedEnd());
    }

    /** The index of any text, or -1 if it is neither the fixed end nor one that may be drawn. */
    int end(String word) {
        WordGraph graph = anyWord.graph();
        String fixed = order.fixedEnd();
        if (fixed != null && graph.language().isSameWord(word, fixed)) {
            return ends.size();
        }
        int number = graph.number(word);
        return number == WordGraph.NONE ? -1 : endOfWord[number];
    }

    /** One number for two ends, either way round. */
    static long key(int end, int other) {
        return (long) Math.min(end, other) * Integer.MAX_VALUE + Math.max(end, other);
    }

    boolean isFair(int end, int other, int par) {
        return BidirectionalBfs.isExactly(par, new SearchGraph(drawable, word(end), word(other)))
                && (drawable.barsNothing()
                        || BidirectionalBfs.isExactly(par, new SearchGraph(anyWord, word(end), word(other))));
    }

    /** The first end must be the fixed one, if that is in the pair. */
    boolean hasEnoughWays(int end, int other) {
        if (order.minWays() == 1 || tooFewWays.contains(key(end, other))) {
            return order.minWays() == 1;
        }
        searchMemory.reuse();
        // A count with more digits than any int is enough.
        boolean enough = RankedLadders.of(
                        ladders(drawable, word(end), word(other)).graph(), 10)
                .map(ranked -> ranked.count().longValueExact() >= order.minWays())
                .orElse(true);
        if (!enough) {
            budget.reserve(BYTES_PER_SET_ENTRY);
            tooFewWays.add(key(end, other));
        }
        return enough;
    }

    /** All ends that make a fair puzzle of this par with the given one, in an order that follows from the seed. */
    int[] partners(int end, int par) {
        List<int[]> byPar = keptPartners.get(end);
        if (byPar == null) {
            byPar = findPartners(end);
            long bytes = BYTES_PER_SET_ENTRY
                    + byPar.stream()
                            .mapToLong(level -> BYTES_PER_LEVEL + 4L * level.length)
                            .sum();
            if (keptBytes < MOST_KEPT_BYTES) {
                budget.reserve(bytes);
                keptBytes += bytes;
                keptPartners.put(end, byPar);
            }
        }
        return par < byPar.size() ? byPar.get(par) : NONE;
    }

    /** The highest par of all the partners that have been asked for so far, within the order's steps and slack. */
    int longestPar() {
        return longestPar;
    }

    private List<int[]> findPartners(int end) {
        int maxSteps = (int) Math.min(Integer.MAX_VALUE, (long) Collections.max(order.steps()) + order.slack());
        int minSteps = Math.max(1, Collections.min(order.steps()) - order.slack());
        searchMemory.reuse();
        List<int[]> levels = Levels.numbersAround(drawable, word(end), maxSteps);
        List<int[]> shortest =
                drawable.barsNothing() ? levels : Levels.numbersAround(anyWord, word(end), levels.size() - 1);
        List<int[]> byPar = new ArrayList<>();
        BitSet unbeatable = new BitSet();
        for (int par = 0; par < Math.min(levels.size(), shortest.size()); par++) {
            // A word of an earlier level of "shortest" may be in this level of "levels", so the bits are cleared again.
            Arrays.stream(shortest.get(par)).forEach(unbeatable::set);
            IntStream fair =
                    Arrays.stream(par < minSteps ? NONE : levels.get(par)).filter(unbeatable::get);
            byPar.add(dice.shuffled(fair.map(word -> endOfWord[word]).filter(other -> other >= 0), end));
            Arrays.stream(shortest.get(par)).forEach(unbeatable::clear);
            budget.spend(16 + 8L * levels.get(par).length);
        }
        longestPar = Math.max(longestPar, byPar.size() - 1);
        return byPar;
    }

    /** Finds a puzzle's solutions. They must be dropped before this is called again. */
    Puzzle solve(Ends pair) {
        searchMemory.reuse();
        ShortestLadders drawn = ladders(drawable, pair.begin(), pair.target());
        return new Puzzle(drawn, drawable.barsNothing() ? drawn : ladders(anyWord, pair.begin(), pair.target()));
    }

    private static ShortestLadders ladders(Subgraph subgraph, String begin, String target) {
        return BidirectionalBfs.search(new SearchGraph(subgraph, begin, target));
    }
}
