package io.wordladder.search;

import io.wordladder.index.IntList;
import io.wordladder.index.Marks;
import io.wordladder.index.Neighbors;
import io.wordladder.index.Workspace;
import io.wordladder.words.Rarity;
import java.util.ArrayList;
import java.util.List;
import java.util.PriorityQueue;
import java.util.Queue;
import org.jspecify.annotations.Nullable;

/**
 * Finds the ladder through the commonest words: the fewest of rarity 5, then the fewest of rarity 4, the fewest steps,
 * the least sum of rarities, and last the alphabetically first.
 *
 * <p>Costs lie on words, not on moves. The first way that reaches a word is therefore its cheapest, so no label ever
 * changes and a group is opened only once from each side. That takes O(n log n) time for n words reached.
 */
final class BidirectionalDijkstra {
    /** The heap that a label takes, with its entries in a list and a queue. */
    private static final int BYTES_PER_LABEL = 56;

    private static final long HIGH_ONE = 1L << Integer.SIZE;

    /** The cheapest way from one end to a word, counting that word. Each long of its cost holds two of the four sums. */
    private static final class Label {
        final int word;
        final @Nullable Label previous;

        /** The words of rarity 5 in the high half, and those of rarity 4 in the low half. */
        final long rare;

        /** The words in the high half, and the sum of their rarities in the low half. */
        final long length;

        Label(int word, int rarity, @Nullable Label previous) {
            this.word = word;
            this.previous = previous;
            long own = rarity == Rarity.OBSCURE ? HIGH_ONE : rarity == Rarity.RARE ? 1 : 0;
            rare = own + (previous == null ? 0 : previous.rare);
            length = HIGH_ONE + rarity + (previous == null ? 0 : previous.length);
        }
    }

    /** The search from one end. A word's mark is one more than the index of its label. */
    private final class Side {
        final Workspace workspace;
        final List<Label> labels = new ArrayList<>();
        final Queue<Label> queue = new PriorityQueue<>(BidirectionalDijkstra.this::cheapestFirst);

        Side(Workspace workspace, int end) {
            this.workspace = workspace;
            add(end, null);
        }

        @Nullable
        Label labelOf(int word) {
            int mark = workspace.marks.get(word);
            return mark == Marks.UNMARKED ? null : labels.get(mark - 1);
        }

        void add(int word, @Nullable Label previous) {
            Label label = new Label(word, graph.rarityOnTheWay(word), previous);
            labels.add(label);
            queue.add(label);
            workspace.marks.put(word, labels.size());
        }

        void expand(Label label, Side other) {
            Neighbors neighbors = workspace.neighbors;
            graph.listNeighbors(label.word, neighbors);
            for (int i = 0; i < neighbors.size; i++) {
                int word = neighbors.items[i];
                if (workspace.marks.get(word) == Marks.UNMARKED) {
                    add(word, label);
                    Label rest = other.labelOf(word);
                    if (rest != null && compareWithBest(label, rest) < 0) {
                        bestRare = label.rare + rest.rare;
                        bestLength = label.length + rest.length;
                    }
                }
            }
            graph.budget.spend(16 + 8L * neighbors.size);
            graph.subgraph.reserveResult((long) BYTES_PER_LABEL * (labels.size() + other.labels.size()));
        }
    }

    private final SearchGraph graph;

    // The cost of the cheapest whole ladder that has been seen.
    private long bestRare = Long.MAX_VALUE;
    private long bestLength = Long.MAX_VALUE;

    private BidirectionalDijkstra(SearchGraph graph) {
        this.graph = graph;
    }

    /** There must be some ladder of at least one step from the start to the graph's target. */
    static Ladder search(SearchGraph graph, int start) {
        try (Workspace first = graph.subgraph.borrowWorkspace();
                Workspace second = graph.subgraph.borrowWorkspace()) {
            BidirectionalDijkstra search = new BidirectionalDijkstra(graph);
            Side forward = search.new Side(first, start);
            Side backward = search.new Side(second, graph.target);
            search.meet(forward, backward);
            return search.toLadder(search.carryOnToStart(forward, backward, start));
        }
    }

    /**
     * Goes on until the heads of the two queues together cost more than the best ladder. Each word of each cheapest
     * ladder has then either left the backward queue, or has a forward label.
     */
    private void meet(Side forward, Side backward) {
        while (!forward.queue.isEmpty()
                && !backward.queue.isEmpty()
                && compareWithBest(forward.queue.element(), backward.queue.element()) <= 0) {
            Side smaller = forward.labels.size() <= backward.labels.size() ? forward : backward;
            smaller.expand(smaller.queue.remove(), smaller == forward ? backward : forward);
        }
    }

    /**
     * Carries the backward search on, but only through words of cheapest ladders. Words of equal cost leave its queue
     * alphabetically, so each label leads on to the alphabetically first of its cheapest next words.
     */
    private Label carryOnToStart(Side forward, Side backward, int start) {
        Label found = backward.labelOf(start);
        while (found == null) {
            Label label = backward.queue.remove();
            Label before = forward.labelOf(label.word);
            if (before != null && before.previous != null && compareWithBest(before.previous, label) == 0) {
                backward.expand(label, forward);
                found = backward.labelOf(start);
            }
        }
        return found;
    }

    private Ladder toLadder(Label start) {
        IntList words = new IntList();
        for (Label label = start; label != null; label = label.previous) {
            words.add(label.word);
        }
        Rung rung = null;
        for (int i = words.size - 1; i >= 0; i--) {
            rung = new Rung(words.items[i], graph.rarityOnTheWay(words.items[i]), rung);
        }
        return new Ladder(graph, rung);
    }

    /** Compares the cost of two parts together with that of the best ladder. */
    private int compareWithBest(Label part, Label rest) {
        int byRareWords = Long.compare(part.rare + rest.rare, bestRare);
        return byRareWords != 0 ? byRareWords : Long.compare(part.length + rest.length, bestLength);
    }

    private int cheapestFirst(Label a, Label b) {
        if (a.rare != b.rare) {
            return Long.compare(a.rare, b.rare);
        }
        return a.length != b.length ? Long.compare(a.length, b.length) : graph.compare(a.word, b.word);
    }
}
