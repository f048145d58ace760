package io.wordladder.engine.search;

import io.wordladder.engine.model.HeapSize;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Optional;

/** The shortest ladders in alphabetical order. They are counted without being listed, and paged by rank. */
public final class RankedLadders {
    private final LadderGraph graph;

    /** For each node, the number of ladders from it to the target. */
    private final BigInteger[] counts;

    private RankedLadders(LadderGraph graph) {
        this.graph = graph;
        counts = new BigInteger[graph.levelStart(graph.levelCount())];
    }

    /** Counts in one pass from the target back. Gives up as soon as a count has more digits than allowed. */
    public static Optional<RankedLadders> of(LadderGraph graph, int maxDigits) {
        BigInteger tooMany = BigInteger.TEN.pow(maxDigits);
        RankedLadders ranked = new RankedLadders(graph);
        for (int level = graph.levelCount() - 1; level >= 0; level--) {
            IdentityHashMap<int[], BigInteger> forkCounts = new IdentityHashMap<>(4);
            for (int node = graph.levelStart(level); node < graph.levelStart(level + 1); node++) {
                BigInteger count = level == graph.levelCount() - 1 ? BigInteger.ONE : BigInteger.ZERO;
                for (int[] fork : graph.forks(node)) {
                    count = count.add(forkCounts.computeIfAbsent(fork, ranked::sum));
                }
                if (count.compareTo(tooMany) >= 0) {
                    return Optional.empty();
                }
                ranked.setCount(node, count);
            }
        }
        return Optional.of(ranked);
    }

    private void setCount(int node, BigInteger count) {
        graph.budget.spend(Long.SIZE);
        graph.budget.reserve(2 * HeapSize.SMALL_OBJECT + HeapSize.ofArray(count.bitLength() / Byte.SIZE, 1));
        counts[node] = count;
    }

    private BigInteger sum(int[] nodes) {
        BigInteger sum = BigInteger.ZERO;
        for (int node : nodes) {
            sum = sum.add(counts[node]);
        }
        return sum;
    }

    public BigInteger count() {
        return counts.length == 0 ? BigInteger.ZERO : counts[0];
    }

    /** How many ladders {@link #page} would return. */
    public int pageSize(long offset, int limit) {
        BigInteger left = count().subtract(BigInteger.valueOf(offset));
        return left.max(BigInteger.ZERO).min(BigInteger.valueOf(limit)).intValue();
    }

    /** Goes straight to the ladder of rank {@code offset}, then on to the next ones like an odometer. */
    public List<List<String>> page(long offset, int limit) {
        int size = pageSize(offset, limit);
        List<List<String>> page = new ArrayList<>(size);
        // The ladder in hand takes choices[level][chosen[level]] on each level.
        int[][] choices = new int[graph.levelCount()][];
        int[] chosen = new int[graph.levelCount()];
        while (page.size() < size) {
            if (page.isEmpty()) {
                choices[0] = new int[] {0};
                chooseRest(choices, chosen, 0, BigInteger.valueOf(offset));
            } else {
                int level = chosen.length - 1;
                while (++chosen[level] == choices[level].length) {
                    level--;
                }
                chooseRest(choices, chosen, level, BigInteger.ZERO);
            }
            List<String> ladder = new ArrayList<>(chosen.length);
            for (int level = 0; level < chosen.length; level++) {
                ladder.add(graph.word(choices[level][chosen[level]]));
            }
            page.add(Collections.unmodifiableList(ladder));
        }
        return Collections.unmodifiableList(page);
    }

    /** Fills in both arrays for the levels after {@code kept}, passing over {@code skipped} ladders. */
    private void chooseRest(int[][] choices, int[] chosen, int kept, BigInteger skipped) {
        BigInteger left = skipped;
        for (int level = kept + 1; level < chosen.length; level++) {
            choices[level] = graph.successors(choices[level - 1][chosen[level - 1]]);
            chosen[level] = 0;
            while (left.compareTo(counts[choices[level][chosen[level]]]) >= 0) {
                left = left.subtract(counts[choices[level][chosen[level]++]]);
            }
        }
    }
}
