package io.wordladder.engine.draw;

import io.wordladder.engine.index.WordGraph;
import io.wordladder.engine.model.Budget;
import io.wordladder.engine.model.Ends;
import io.wordladder.engine.model.SeriesOrder;
import java.util.HashSet;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.PrimitiveIterator;
import java.util.Set;
import java.util.function.IntFunction;
import java.util.function.IntPredicate;
import org.jspecify.annotations.Nullable;

/**
 * Draws puzzles one after another, with no pair twice. A puzzle depends only on the list, the order and the puzzles
 * before it. Games rely on that in every release, so neither the rolls of the dice nor what they choose from may change.
 *
 * <p>A puzzle is first guessed at with random pairs, which is quick where puzzles are plentiful. Failing that, every
 * end is tried with every partner, so finding none proves that there is none.
 */
public final class Series {
    /**
     * The first puzzles of a series.
     *
     * @param ended whether there is no puzzle after these
     */
    public record Drawn(List<Ends> pairs, boolean ended) {
        public static final Drawn NOTHING = new Drawn(List.of(), false);

        /** Whether this knows more of the series than another draw of it does. */
        public boolean isAheadOf(Drawn other) {
            return pairs.size() > other.pairs.size() || (ended && !other.ended);
        }
    }

    /** After an end is drawn it is called resting, and not fresh, for this many puzzles. Fresh ends are preferred. */
    static final int REST = 60;

    static final int GUESSES = 100;

    private record Pair(int end, int partner) {
        Pair turned() {
            return new Pair(/* end= */ partner, /* partner= */ end);
        }
    }

    private final SeriesOrder order;
    private final Dice dice;
    private final FairPairs fair;
    private final DrawnPairs drawn;

    /** The resting ends, each with the number of its last puzzle. The one that has rested longest comes first. */
    private final Map<Integer, Integer> resting = new LinkedHashMap<>();

    private final Set<Long> exhaustedPars = new HashSet<>();

    public Series(WordGraph graph, EndChoice choice, SeriesOrder order, Budget budget) {
        this.order = order;
        dice = new Dice(order.seed());
        fair = new FairPairs(graph, choice, order, dice, budget);
        drawn = new DrawnPairs(fair, order.skip(), budget);
    }

    /** Goes on from what an earlier draw of the same series found, until there are so many puzzles or no more. */
    public Drawn draw(Drawn earlier, int count) {
        earlier.pairs().stream().skip(drawn.size()).forEach(this::record);
        boolean ended = earlier.ended();
        while (!ended && drawn.size() < count) {
            Pair pair = nextPair();
            ended = pair == null;
            if (pair != null) {
                record(fair.puzzleOf(pair.end, pair.partner));
            }
        }
        return new Drawn(drawn.pairs(), ended);
    }

    /** Finds a drawn puzzle's solutions. They must be dropped before this is called again. */
    public Solutions solve(Ends pair) {
        return fair.solve(pair);
    }

    /**
     * This series with some words vetoed.
     *
     * @param source gives at least so many puzzles of this series, or all that it has
     */
    public VetoedSeries withVeto(List<String> veto, IntFunction<Drawn> source) {
        return new VetoedSeries(fair, order, dice, veto, source);
    }

    /** Tells which of the order's ends this series passes over, if these words are vetoed. */
    public EndCheck endCheck(List<String> veto) {
        return new EndCheck(fair, order, veto);
    }

    private void record(Ends pair) {
        int[] ends = {fair.end(pair.begin()), fair.end(pair.target())};

        for (int end : ends) {
            if (end < fair.endCount()) {
                resting.remove(end);
                resting.put(end, drawn.size());
            }
        }
        drawn.add(pair);
        resting.values().removeIf(last -> drawn.size() - last > REST);
    }

    /** Tries the par that is due, and then the others within the slack: the nearest first, and the higher on a tie. */
    private @Nullable Pair nextPair() {
        long due = order.parDue(drawn.size());
        Pair pair = pairOfPar(due);
        // By now the partners of every end have been listed, so it is known how high a par can be.
        long nearest = Math.max(1, due - fair.longestPar());
        long furthest = Math.min(order.slack(), Math.max(due - 1, fair.longestPar() - due));
        for (long off = nearest; pair == null && off <= furthest; off++) {
            pair = pairOfPar(due + off);
            pair = pair == null ? pairOfPar(due - off) : pair;
        }
        return pair;
    }

    private @Nullable Pair pairOfPar(long par) {
        if (exhaustedPars.contains(par) || par < 1 || par > Integer.MAX_VALUE || fair.endCount() == 0) {
            return null;
        }
        Pair pair = order.fixedEnd() == null ? anyPair((int) par) : pairWithFixedEnd((int) par);
        if (pair == null) {
            exhaustedPars.add(par);
        }
        return pair;
    }

    private @Nullable Pair pairWithFixedEnd(int par) {
        int fixed = fair.endCount();
        Pair pair = firstPair(fixed, par, this::isFresh);
        for (Iterator<Integer> rested = resting.keySet().iterator(); pair == null && rested.hasNext(); ) {
            int wanted = rested.next();
            pair = firstPair(fixed, par, other -> other == wanted);
        }
        return pair;
    }

    /** Prefers two fresh ends, then one, and of resting ends those that have rested longest. */
    private @Nullable Pair anyPair(int par) {
        Dice rolls = dice.fork(drawn.size()).fork(par);
        int ends = fair.endCount();
        for (int guess = 0; guess < GUESSES; guess++) {
            int first = (int) rolls.roll(ends);
            int second = (int) rolls.roll(ends);
            if (isFresh(first) && isFresh(second) && fair.isFair(first, second, par) && isFree(first, second)) {
                return new Pair(first, second);
            }
        }
        Pair pair = null;
        for (PrimitiveIterator.OfInt scattered = fair.endsFrom(rolls.roll(ends));
                pair == null && scattered.hasNext(); ) {
            int end = scattered.nextInt();
            pair = isFresh(end) ? firstPair(end, par, this::isFresh) : null;
        }
        for (Iterator<Integer> rested = resting.keySet().iterator(); pair == null && rested.hasNext(); ) {
            pair = firstPair(rested.next(), par, this::isFresh);
        }
        Set<Integer> restedLonger = new HashSet<>();
        for (Iterator<Integer> rested = resting.keySet().iterator(); pair == null && rested.hasNext(); ) {
            int next = rested.next();
            pair = firstPair(next, par, restedLonger::contains);
            restedLonger.add(next);
        }
        return (pair == null || rolls.roll(2) == 0) ? pair : pair.turned();
    }

    private @Nullable Pair firstPair(int end, int par, IntPredicate isWanted) {
        for (int other : fair.partners(end, par)) {
            if (isWanted.test(other) && isFree(end, other)) {
                return new Pair(end, other);
            }
        }
        return null;
    }

    private boolean isFresh(int end) {
        return !resting.containsKey(end);
    }

    private boolean isFree(int end, int other) {
        return !drawn.isUsed(FairPairs.key(end, other)) && fair.hasEnoughWays(end, other);
    }
}
