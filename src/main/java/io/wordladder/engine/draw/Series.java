package io.wordladder.engine.draw;

import io.wordladder.engine.model.Ends;
import io.wordladder.engine.model.Progress;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;

/**
 * Draws a series. A puzzle depends only on the list, the order and the puzzles before it. Games rely on that in every
 * release, so neither the rolls of the dice nor what they choose from may change.
 *
 * <p>A puzzle is first guessed at. Failing that, every end is tried with every partner, so finding none proves that
 * there is none.
 */
public final class Series extends Sequence {

    /**
     * The resting ends, longest resting first. Each has its place among all drawn ends, of which each puzzle has two.
     */
    private final Map<Integer, Integer> resting = new LinkedHashMap<>();

    /** How many puzzles had been drawn when {@code resting} was last updated. */
    private int puzzlesNoted;

    private final Set<Integer> exhaustedPars = new HashSet<>();

    public Series(FairPairs fair, Progress progress) {
        super(fair, progress);
    }

    /** Only the last puzzles have ends that still rest, so a series that is taken up again skips the others. */
    private void updateResting() {
        for (int puzzle = Math.max(puzzlesNoted, drawn.size() - REST); puzzle < drawn.size(); puzzle++) {
            rest(fair.end(drawn.get(puzzle).begin()), 2 * puzzle);
            rest(fair.end(drawn.get(puzzle).target()), 2 * puzzle + 1);
        }
        puzzlesNoted = drawn.size();
        resting.values().removeIf(place -> drawn.size() - place / 2 > REST);
    }

    private void rest(int end, int place) {
        if (end < fair.endCount()) {
            resting.remove(end);
            resting.put(end, place);
        }
    }

    @Override
    Optional<Ends> next() {
        updateResting();
        return fair.endCount() == 0 ? Optional.empty() : withinSlack(this::pairOfPar);
    }

    private Optional<Ends> pairOfPar(int par) {
        if (exhaustedPars.contains(par)) {
            return Optional.empty();
        }
        Optional<Ends> pair = order.fixedEnd() == null ? anyPair(par) : pairWithFixedEnd(par);
        if (pair.isEmpty()) {
            exhaustedPars.add(par);
        }
        return pair;
    }

    private Optional<Ends> pairWithFixedEnd(int par) {
        int fixed = fair.endCount();
        return firstPair(fixed, par, this::isFresh)
                .or(() -> first(restingEnds(), wanted -> firstPair(fixed, par, other -> other == wanted)));
    }

    /** Prefers two fresh ends, then one, and of resting ends those that have rested longest. */
    private Optional<Ends> anyPair(int par) {
        Dice rolls = fair.dice.fork(drawn.size()).fork(par);
        return guess(par, this::isFresh, rolls).or(() -> {
            IntStream fresh = fair.endsFrom(rolls.roll(fair.endCount())).filter(this::isFresh);
            return first(IntStream.concat(fresh, restingEnds()), end -> firstPair(end, par, this::isFresh))
                    .or(() -> first(restingEnds(), end -> firstPair(end, par, other -> placeOf(other) < placeOf(end))))
                    .map(pair ->
                            rolls.roll(2) == 0 ? pair : fair.puzzleOf(fair.end(pair.target()), fair.end(pair.begin())));
        });
    }

    private Optional<Ends> firstPair(int end, int par, IntPredicate isWanted) {
        for (int other : fair.partners(end, par)) {
            if (isWanted.test(other) && isFree(end, other)) {
                return Optional.of(fair.puzzleOf(end, other));
            }
        }
        return Optional.empty();
    }

    private boolean isFresh(int end) {
        return !resting.containsKey(end);
    }

    private int placeOf(int end) {
        return resting.getOrDefault(end, Integer.MAX_VALUE);
    }

    private IntStream restingEnds() {
        return resting.keySet().stream().mapToInt(end -> end);
    }
}
