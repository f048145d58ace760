package io.wordladder.engine.draw;

import io.wordladder.engine.index.Neighbors;
import io.wordladder.engine.model.HeapSize;
import io.wordladder.engine.model.LessonOrder;
import io.wordladder.engine.search.ExtendedGraph;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Finds the best ladder that ends in a practice word. It is a beam search: it grows ladders upwards from that word, and
 * keeps only the best few hundred of each length. The graph's given words are the practice words.
 */
final class LessonSearch {
    /** With an English list, this is wide enough to try every ladder of three moves. */
    private static final int BEAM_WIDTH = 400;

    private static final int BYTES_PER_LADDER = 2 * HeapSize.SMALL_OBJECT + HeapSize.LIST_ENTRY;

    /**
     * A ladder from its top word down.
     *
     * @param newPractice its practice words that no ladder has covered yet
     * @param resizes its moves that add or remove a letter
     * @param repeats its words that another ladder has too
     * @param luck a number that follows from the seed and the words, and breaks ties
     */
    record Ladder(int top, @Nullable Ladder rest, int newPractice, int resizes, int repeats, long luck) {
        boolean contains(int word) {
            return top == word || (rest != null && rest.contains(word));
        }

        List<Integer> words() {
            return Stream.iterate(this, Objects::nonNull, Ladder::rest)
                    .map(Ladder::top)
                    .toList();
        }
    }

    private static final Comparator<Ladder> BEST_FIRST = Comparator.comparingInt(Ladder::newPractice)
            .reversed()
            .thenComparingInt(Ladder::resizes)
            .thenComparingInt(Ladder::repeats)
            .thenComparingLong(Ladder::luck);

    /** What the search needs to know of a word, worked out once. */
    private record Facts(int length, boolean mayBeWritten, long luck) {}

    /** The words of the ladders that the planner has taken. */
    final BitSet taken = new BitSet();

    private final ExtendedGraph graph;
    private final LessonOrder order;

    private final Dice dice;
    private final Map<Integer, Facts> facts = new HashMap<>();
    private boolean hasDroppedAny;

    LessonSearch(ExtendedGraph graph, LessonOrder order) {
        this.graph = graph;
        this.order = order;

        dice = new Dice(order.seed());
    }

    /** The ladder has the order's steps, unless there is none so long. It is null if there is none at all. */
    @Nullable
    Ladder bestTo(int end) {
        for (long width = BEAM_WIDTH; ; width *= 4) {
            hasDroppedAny = false;
            Ladder best = search(end, width);
            if (!hasDroppedAny || (best != null && best.words().size() > order.steps())) {
                return best;
            }
        }
    }

    private @Nullable Ladder search(int end, long width) {
        Ladder longest = null;
        List<Ladder> beam = List.of(new Ladder(end, null, 1, 0, 0, facts(end).luck()));
        long reserved = 0;
        for (int steps = 1; steps <= order.steps(); steps++) {
            List<Ladder> longer = new ArrayList<>();
            for (Ladder ladder : beam) {
                reserved += addLonger(ladder, longer);
            }
            longest = longer.stream()
                    .filter(ladder -> !graph.isGiven(ladder.top()))
                    .min(BEST_FIRST)
                    .orElse(longest);
            longer.removeIf(ladder -> !facts(ladder.top()).mayBeWritten());
            hasDroppedAny |= steps < order.steps() && longer.size() > width;
            beam = steps == order.steps()
                    ? List.of()
                    : longer.stream().sorted(BEST_FIRST).limit(width).toList();
        }
        graph.budget().release(reserved);
        return longest;
    }

    /** Adds each ladder that has one more word on top. Returns the bytes that it has reserved for them. */
    private long addLonger(Ladder ladder, List<Ladder> longer) {
        int length = facts(ladder.top()).length();
        Neighbors above = graph.neighbors(ladder.top());

        graph.budget().reserve((long) BYTES_PER_LADDER * above.size());
        for (int i = 0; i < above.size(); i++) {
            int word = above.get(i);
            if (!ladder.contains(word)) {
                Facts about = facts(word);
                int newPractice = ladder.newPractice() + (graph.isGiven(word) && !taken.get(word) ? 1 : 0);
                int resizes = ladder.resizes() + (about.length() == length ? 0 : 1);
                int repeats = ladder.repeats() + (taken.get(word) ? 1 : 0);
                longer.add(new Ladder(word, ladder, newPractice, resizes, repeats, 31 * ladder.luck() + about.luck()));
            }
        }
        return (long) BYTES_PER_LADDER * above.size();
    }

    private Facts facts(int number) {
        return facts.computeIfAbsent(number, unused -> {
            graph.budget().reserve(HeapSize.HASH_ENTRY + 2 * HeapSize.SMALL_OBJECT);
            String word = graph.word(number);
            boolean mayBeWritten = graph.isGiven(number) || order.mayBeWritten().test(word);
            long luck = dice.fork(word.hashCode()).roll(Long.MAX_VALUE);
            return new Facts(graph.listed().language().length(word), mayBeWritten, luck);
        });
    }
}
