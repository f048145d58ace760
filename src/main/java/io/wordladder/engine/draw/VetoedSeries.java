package io.wordladder.engine.draw;

import io.wordladder.engine.model.Ends;
import io.wordladder.engine.model.Progress;
import java.util.BitSet;
import java.util.List;
import java.util.Optional;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;

/**
 * A series in which some words must not be shown, and which is otherwise left alone. The series that shows them is
 * called the original here. Each of its puzzles stays if it can be solved without those words, and else gets a
 * stand-in.
 *
 * <p>A day's candidates for a stand-in come in an order that follows from the original and the day's number alone, and
 * the first that can be shown is taken. So a further veto moves only the stand-ins that it rules out. Games rely on
 * these draws in every release.
 */
public final class VetoedSeries extends Sequence {

    private final Series original;
    private final Veto veto;

    public VetoedSeries(FairPairs fair, Series original, Veto veto, Progress progress) {
        super(fair, progress);
        this.original = original;
        this.veto = veto;
    }

    @Override
    Optional<Ends> next() {
        int day = drawn.size();
        List<Ends> days = original.atLeast(day + 1);
        if (days.size() <= day) {
            return Optional.empty();
        }
        Ends pair = days.get(day);
        if (!isUsed(fair.end(pair.begin()), fair.end(pair.target()))
                && veto.laddersToShow(pair).isPresent()) {
            return Optional.of(pair);
        }
        // A long series uses up whole pars. One veto would then end it, if no other par could stand in.
        return standIn(fair.fairness.drawableLadders(pair).steps()).or(() -> withinSlack(this::standIn));
    }

    @Override
    boolean isFree(int end, int other) {
        return !isUsed(end, other) && veto.canShow(end, other);
    }

    /** Prefers a pair with no end that a nearby day has, then with one, and last with two. */
    private Optional<Ends> standIn(int par) {
        // The original's draws fork at a par, which is never 0.
        Dice rolls = fair.dice.fork(drawn.size()).fork(0);
        IntPredicate isNear = endsNear(drawn.size())::get;
        IntPredicate isFresh = isNear.negate();
        if (order.fixedEnd() != null) {
            long start = rolls.roll(Integer.MAX_VALUE);
            return withPartner(fair.endCount(), par, isFresh, start)
                    .or(() -> withPartner(fair.endCount(), par, isNear, start));
        }
        return guess(par, isFresh, rolls).or(() -> {
            long start = rolls.roll(fair.endCount());
            return firstPair(par, isFresh, isFresh, start)
                    .or(() -> firstPair(par, isNear, isFresh, start))
                    .or(() -> firstPair(par, isNear, isNear, start));
        });
    }

    private Optional<Ends> firstPair(int par, IntPredicate isFirst, IntPredicate isSecond, long start) {
        IntStream ends = fair.endsFrom(start).filter(end -> isFirst.test(end) && !veto.bars(fair.word(end)));
        return first(ends, end -> withPartner(end, par, isSecond, start));
    }

    /** Goes round the end's partners from a place that differs from day to day. */
    private Optional<Ends> withPartner(int end, int par, IntPredicate isWanted, long start) {
        int[] partners = fair.partners(end, par);
        for (int i = 0; i < partners.length; i++) {
            int partner = partners[(int) ((start + i) % partners.length)];
            if (isWanted.test(partner) && isFree(end, partner)) {
                return Optional.of(fair.puzzleOf(end, partner));
            }
            // The path is another the other way round, and it may be that only one of the two has a vetoed word.
            if (isWanted.test(partner) && order.fixedEnd() == null && isFree(/* end= */ partner, /* other= */ end)) {
                return Optional.of(fair.puzzleOf(/* end= */ partner, /* other= */ end));
            }
        }
        return Optional.empty();
    }

    /** The ends of the original's puzzles on the days before and after this one, as far as an end rests. */
    private BitSet endsNear(int day) {
        List<Ends> days = original.atLeast(day + REST + 1);
        BitSet ends = new BitSet();
        for (int near = Math.max(0, day - REST); near <= Math.min(day + REST, days.size() - 1); near++) {
            if (near != day) {
                ends.set(fair.end(days.get(near).begin()));
                ends.set(fair.end(days.get(near).target()));
            }
        }
        return ends;
    }
}
