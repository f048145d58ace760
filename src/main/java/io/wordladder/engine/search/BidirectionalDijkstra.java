package io.wordladder.engine.search;

import io.wordladder.engine.index.IntList;
import io.wordladder.engine.index.Marks;
import io.wordladder.engine.index.Neighbors;
import io.wordladder.engine.index.Workspace;
import io.wordladder.engine.model.Budget;
import io.wordladder.engine.model.HeapSize;
import io.wordladder.engine.model.Rarity;
import java.util.Arrays;
import java.util.PriorityQueue;
import java.util.Queue;
import org.jspecify.annotations.Nullable;

/**
 * Finds the ladder through the commonest words: the fewest of rarity 5, then the fewest of rarity 4, the fewest steps,
 * the least sum of rarities, and last the alphabetically first. The first three make a ladder's cost. The search has
 * the three passes of {@link BidirectionalBfs}, and its last pass breaks ties by the other two.
 *
 * <p>Costs lie on words, not on moves, so the first way that reaches a word is its cheapest and a group is opened only
 * once. A word costs one of three amounts, so three plain queues do the work of a heap.
 */
final class BidirectionalDijkstra {
    /** What a common, a rare and an obscure word cost. Each count has 20 bits, enough for a million steps. */
    private static final long[] COSTS = {1, 1 + (1L << 20), 1 + (1L << 40)};

    /** Three of these can be added without overflow. */
    private static final long UNREACHED = 1L << 61;

    private static final long BYTES_PER_WORD = Rung.BYTES + HeapSize.SMALL_OBJECT;

    /** A rung, and the cost of the ladder from it to the target. */
    private record Stop(Rung rung, long cost) {}

    /** The search from one end, grown by all the words of one cost at a time. */
    private final class Side {
        final Marks marks;
        final Neighbors neighbors;
        final IntList level;

        /**
         * For each entry of {@code COSTS}, the words that have been reached, cheapest first, and the next to expand.
         */
        final IntList[] queues = {new IntList(), new IntList(), new IntList()};

        final int[] heads = new int[COSTS.length];

        /** For each mark, the cost of the way to the words that have it, without their own. */
        long[] costs = new long[128];

        int lastMark;

        /** The cost of the cheapest word that has not been expanded. */
        long nextCost;

        Side(Workspace workspace, int end) {
            marks = workspace.marks();
            neighbors = workspace.neighbors();
            level = workspace.scratch();
            costs[Marks.UNMARKED] = UNREACHED;
            marks.put(end, newMark(0));
            queues[kindOf(end)].add(end);
            nextCost = COSTS[kindOf(end)];
        }

        int newMark(long cost) {
            costs = ++lastMark < costs.length ? costs : Arrays.copyOf(costs, 2 * costs.length);
            costs[lastMark] = cost;
            return lastMark;
        }

        long costBefore(int word) {
            int mark = marks.get(word);
            return mark == Marks.BLOCKED ? UNREACHED : costs[mark];
        }

        long costThrough(int word) {
            return costBefore(word) + COSTS[kindOf(word)];
        }

        long headCost(int kind) {
            return heads[kind] < queues[kind].size()
                    ? costBefore(queues[kind].get(heads[kind])) + COSTS[kind]
                    : UNREACHED;
        }

        void grow(Side other) {
            level.clear();
            for (int kind = 0; kind < COSTS.length; kind++) {
                while (headCost(kind) == nextCost) {
                    level.add(queues[kind].get(heads[kind]++));
                }
            }
            int firstNew = marks.markedWords().size();
            int mark = newMark(nextCost);
            for (int next = 0; next < level.size(); ) {
                next = graph.listNeighbors(level, next, level.size(), neighbors);
                marks.putNew(neighbors, mark);
            }
            // Each new word goes on a queue, which may have room for twice as many.
            budget.reserve(2L * Integer.BYTES * (marks.markedWords().size() - firstNew));
            for (int i = firstNew; i < marks.markedWords().size(); i++) {
                int word = marks.markedWords().get(i);
                int kind = kindOf(word);
                queues[kind].add(word);
                long whole = nextCost + COSTS[kind] + other.costBefore(word);
                if (whole <= best) {
                    if (whole < best) {
                        middle.clear();
                    }
                    middle.add(word);
                    best = whole;
                }
            }
            nextCost = Math.min(headCost(0), Math.min(headCost(1), headCost(2)));
        }
    }

    private final SearchGraph graph;
    private final Budget budget;
    private final Side forward;
    private final Side backward;

    /** The words that both sides have reached on ladders of the best cost so far. */
    private final IntList middle = new IntList();

    private long best = UNREACHED - 1;

    private BidirectionalDijkstra(SearchGraph graph, Workspace first, Workspace second, int start) {
        this.graph = graph;
        budget = graph.subgraph.budgetForNewResult();
        forward = new Side(first, start);
        backward = new Side(second, graph.target);
    }

    /** There must be some ladder of at least one step from the start to the graph's target. */
    static LinkedLadder search(SearchGraph graph, int start) {
        try (Workspace first = graph.borrowWorkspace();
                Workspace second = graph.borrowWorkspace()) {
            BidirectionalDijkstra search = new BidirectionalDijkstra(graph, first, second, start);
            search.meet();
            // The other two passes keep a few small objects for each word, and reach no word that this one has not.
            search.budget.reserve(BYTES_PER_WORD
                    * (first.marks().markedWords().size()
                            + second.marks().markedWords().size()));
            search.carryOnToTarget();
            return new LinkedLadder(graph, search.walkBack(start));
        }
    }

    /** The index in {@code COSTS} of what a word costs. */
    private int kindOf(int word) {
        return Math.max(0, graph.rarityOnTheWay(word) - Rarity.RARE + 1);
    }

    /**
     * Goes on until the next words of the two sides together cost more than the best ladder. No cheapest ladder can
     * then hold a word that waits on each side, so each passes through the middle.
     */
    private void meet() {
        while (forward.nextCost + backward.nextCost <= best) {
            Side smaller = forward.marks.markedWords().size()
                            <= backward.marks.markedWords().size()
                    ? forward
                    : backward;
            smaller.grow(smaller == forward ? backward : forward);
        }
    }

    /** Gives the words between the middle and the target the marks that the forward side would have given them. */
    private void carryOnToTarget() {
        Neighbors neighbors = backward.neighbors;
        neighbors.forgetOpenedGroups();
        // The furthest from the target goes first, so that a group is opened by a word that can go on through it.
        Queue<Integer> queue =
                new PriorityQueue<>((a, b) -> Long.compare(backward.costBefore(b), backward.costBefore(a)));
        for (int i = 0; i < middle.size(); i++) {
            queue.add(middle.get(i));
        }
        while (!queue.isEmpty()) {
            int word = queue.remove();
            long rest = backward.costBefore(word);
            graph.listNeighbors(word, neighbors);
            for (int i = 0; i < neighbors.size(); i++) {
                int next = neighbors.get(i);
                if (backward.costThrough(next) == rest && forward.marks.get(next) == Marks.UNMARKED) {
                    forward.marks.put(next, forward.newMark(best - rest));
                    queue.add(next);
                }
            }
        }
    }

    /**
     * Takes the rungs best first, so the first that reaches a word is its best next step. The word's mark is then
     * removed.
     */
    private Rung walkBack(int start) {
        Neighbors neighbors = forward.neighbors;
        neighbors.forgetOpenedGroups();
        Queue<Stop> queue = new PriorityQueue<>(this::bestFirst);
        Stop stop = stopAt(graph.target, 0, null);
        while (stop.rung.word != start) {
            graph.listNeighbors(stop.rung.word, neighbors);
            for (int i = 0; i < neighbors.size(); i++) {
                int before = neighbors.get(i);
                if (forward.costThrough(before) + stop.cost == best) {
                    forward.marks.put(before, Marks.UNMARKED);
                    queue.add(stopAt(before, stop.cost, stop.rung));
                }
            }
            stop = queue.remove();
        }
        return stop.rung;
    }

    private Stop stopAt(int word, long costAfter, @Nullable Rung next) {
        return new Stop(graph.rung(word, next), costAfter + COSTS[kindOf(word)]);
    }

    private int bestFirst(Stop a, Stop b) {
        return a.cost != b.cost ? Long.compare(a.cost, b.cost) : graph.bestFirst(a.rung, b.rung);
    }
}
