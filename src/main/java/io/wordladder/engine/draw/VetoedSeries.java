package io.wordladder.engine.draw;

import io.wordladder.engine.index.IntList;
import io.wordladder.engine.index.Subgraph;
import io.wordladder.engine.index.WordGraph;
import io.wordladder.engine.model.Ends;
import io.wordladder.engine.model.SeriesOrder;
import io.wordladder.engine.search.BidirectionalBfs;
import io.wordladder.engine.search.SearchGraph;
import io.wordladder.engine.search.ShortestLadders;
import java.util.BitSet;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.PrimitiveIterator;
import java.util.function.IntFunction;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * A series in which some words must not be shown, and which is otherwise left alone. They are the vetoed
 * words and the hidden ones. The series that shows them is called the original here.
 * Each of its puzzles stays if it can be solved without those words, and else gets a stand-in.
 *
 * <p>A day's candidates for a stand-in come in an order that follows from the original and the day's number alone, and the
 * first that can be shown is taken. So a further veto moves only the stand-ins that it rules out. Games rely on these
 * draws in every release.
 */
public final class VetoedSeries {
    private static final int LOOK_AHEAD = 15;

    private final FairPairs fair;
    private final SeriesOrder order;
    private final Dice dice;
    private final IntFunction<Series.Drawn> source;
    private final Subgraph unvetoed;
    private final DrawnPairs drawn;

    private Series.Drawn original = Series.Drawn.NOTHING;

    /** The two ends of each puzzle of the original, as far as they have been needed. */
    private final IntList originalEnds;

    VetoedSeries(FairPairs fair, SeriesOrder order, Dice dice, List<String> veto, IntFunction<Series.Drawn> source) {
        this.fair = fair;
        this.order = order;
        this.dice = dice;
        this.source = source;
        unvetoed = fair.shown().alsoAvoiding(veto, WordGraph.NONE);
        drawn = new DrawnPairs(fair, order.skip(), unvetoed.budget());
        originalEnds = new IntList(unvetoed.budget());
    }

    /** Goes on from what an earlier draw with the same veto found, until there are so many puzzles or no more. */
    public Series.Drawn draw(Series.Drawn earlier, int count) {
        earlier.pairs().stream().skip(drawn.size()).forEach(drawn::add);
        boolean ended = earlier.ended();
        needOriginal(ended ? 0 : count, 0);
        while (!ended && drawn.size() < count) {
            Ends pair = drawn.size() < original.pairs().size() ? pairFor(drawn.size()) : null;
            ended = pair == null;
            if (pair != null) {
                drawn.add(pair);
            }
        }
        return new Series.Drawn(drawn.pairs(), ended);
    }

    /** Finds a drawn puzzle's solutions. They must be dropped before this is called again. */
    public Solutions solve(Ends pair) {
        return fair.fairness().solve(pair, Objects.requireNonNull(laddersToShow(pair)));
    }

    private void needOriginal(int count, int lookAhead) {
        if (original.pairs().size() < count && !original.ended()) {
            original = source.apply(count + lookAhead);
        }
    }

    private @Nullable Ends pairFor(int day) {
        Ends pair = original.pairs().get(day);
        if (!drawn.isUsed(fair.key(pair)) && laddersToShow(pair) != null) {
            return pair;
        }
        Ends standIn = standIn(
                day,
                fair.fairness().drawableLadders(pair.begin(), pair.target()).steps());
        return standIn != null || order.related().isEmpty() ? standIn : standInWithinSlack(day);
    }

    /** Related pairs are so few that a series uses up whole pars. One veto would end it early if no other par could stand in. */
    private @Nullable Ends standInWithinSlack(int day) {
        long due = order.parDue(day);
        // The search for a stand-in has listed the partners of every end, so it is known how high a par can be.
        return IntStream.rangeClosed(1, fair.longestPar())
                .filter(par -> Math.abs(par - due) <= order.slack())
                .boxed()
                .sorted(Comparator.comparingLong((Integer par) -> Math.abs(par - due))
                        .thenComparing(Comparator.reverseOrder()))
                .map(par -> standIn(day, par))
                .filter(Objects::nonNull)
                .findFirst()
                .orElse(null);
    }

    /** A fair puzzle's usual ladders if its path has no vetoed word, or else those that avoid them. Null if there are too few. */
    private @Nullable ShortestLadders laddersToShow(Ends pair) {
        if (isVetoed(pair.begin()) || isVetoed(pair.target())) {
            return null;
        }
        ShortestLadders usual = fair.fairness().drawableLadders(pair.begin(), pair.target());
        if (usual.path().stream().noneMatch(this::isVetoed)) {
            return usual;
        }
        ShortestLadders around = BidirectionalBfs.search(new SearchGraph(unvetoed, pair.begin(), pair.target()));
        return around.steps() == usual.steps() && Fairness.hasWays(around, order.minWays()) ? around : null;
    }

    private boolean isVetoed(String word) {
        int number = unvetoed.graph().number(word);
        return number != WordGraph.NONE
                && (unvetoed.isAvoided(number) || unvetoed.hides(number))
                && fair.end(word) != fair.endCount();
    }

    /** Prefers a pair with no end that a nearby day has, then with one, and last with two. */
    private @Nullable Ends standIn(int day, int par) {
        // The original's draws fork at a par, which is never 0.
        Dice rolls = dice.fork(day).fork(0);
        BitSet nearby = endsNear(day);
        IntPredicate isFresh = end -> !nearby.get(end);

        if (order.fixedEnd() != null) {
            long start = rolls.roll(Integer.MAX_VALUE);
            Ends pair = withPartner(fair.endCount(), par, isFresh, start);
            return pair != null ? pair : withPartner(fair.endCount(), par, nearby::get, start);
        }
        for (int guess = 0; guess < Series.GUESSES; guess++) {
            int first = (int) rolls.roll(fair.endCount());
            int second = (int) rolls.roll(fair.endCount());
            if (isFresh.test(first)
                    && isFresh.test(second)
                    && fair.isFair(first, second, par)
                    && canStandIn(first, second)) {
                return fair.puzzleOf(first, second);
            }
        }
        long start = rolls.roll(fair.endCount());
        Ends pair = firstPair(par, isFresh, isFresh, start);
        pair = pair != null ? pair : firstPair(par, nearby::get, isFresh, start);
        return pair != null ? pair : firstPair(par, nearby::get, nearby::get, start);
    }

    private @Nullable Ends firstPair(int par, IntPredicate isFirst, IntPredicate isSecond, long start) {
        Ends pair = null;
        for (PrimitiveIterator.OfInt scattered = fair.endsFrom(start); pair == null && scattered.hasNext(); ) {
            int end = scattered.nextInt();
            pair = isFirst.test(end) && !isVetoed(fair.word(end)) ? withPartner(end, par, isSecond, start) : null;
        }
        return pair;
    }

    /** Goes round the end's partners from a place that differs from day to day. */
    private @Nullable Ends withPartner(int end, int par, IntPredicate isWanted, long start) {
        int[] partners = fair.partners(end, par);
        for (int i = 0; i < partners.length; i++) {
            int other = partners[(int) ((start + i) % partners.length)];
            if (isWanted.test(other) && canStandIn(end, other)) {
                return fair.puzzleOf(end, other);
            }
            // The path is another the other way round, and it may be that only one of the two has a vetoed word.
            if (isWanted.test(other) && order.fixedEnd() == null && canStandIn(/* end= */ other, /* other= */ end)) {
                return fair.puzzleOf(/* end= */ other, /* other= */ end);
            }
        }
        return null;
    }

    private boolean canStandIn(int end, int other) {
        return !drawn.isUsed(FairPairs.key(end, other))
                && fair.hasEnoughWays(end, other)
                && laddersToShow(fair.puzzleOf(end, other)) != null;
    }

    /** The ends of the original's puzzles on the days before and after this one, as far as an end rests. */
    private BitSet endsNear(int day) {
        // A little more is asked for, since the next days will need it.
        needOriginal(day + Series.REST + 1, LOOK_AHEAD);
        int last = Math.min(day + Series.REST, original.pairs().size() - 1);
        while (originalEnds.size() <= 2 * last) {
            Ends pair = original.pairs().get(originalEnds.size() / 2);
            originalEnds.addAll(new int[] {fair.end(pair.begin()), fair.end(pair.target())});
        }
        BitSet ends = new BitSet();
        IntStream.rangeClosed(2 * Math.max(0, day - Series.REST), 2 * last + 1)
                .filter(index -> index / 2 != day)
                .forEach(index -> ends.set(originalEnds.get(index)));
        return ends;
    }
}
