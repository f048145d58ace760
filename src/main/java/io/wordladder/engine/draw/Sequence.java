package io.wordladder.engine.draw;

import io.wordladder.engine.model.Ends;
import io.wordladder.engine.model.HeapSize;
import io.wordladder.engine.model.Progress;
import io.wordladder.engine.model.SeriesOrder;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.IntFunction;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import java.util.stream.LongStream;

/** Draws puzzles one after another, with no pair twice. A subclass says how the next one is chosen. */
public abstract class Sequence {

    /** After an end is drawn it is called resting, and not fresh, for this many puzzles. Fresh ends are preferred. */
    static final int REST = 60;

    /**
     * Progress is noted after this many puzzles, so that callers who draw at the same time can go on from each other's
     * work.
     */
    private static final int PUZZLES_PER_STRETCH = 16;

    private static final int GUESSES = 100;
    private static final int BYTES_PER_PAIR = HeapSize.HASH_ENTRY + 2 * HeapSize.SMALL_OBJECT + HeapSize.LIST_ENTRY;

    final FairPairs fair;
    final SeriesOrder order;
    final List<Ends> drawn = new ArrayList<>();
    private final Progress progress;
    /** The keys of the pairs that have been drawn or are to be skipped. */
    private final Set<Long> used = new HashSet<>();

    Sequence(FairPairs fair, Progress progress) {
        this.fair = fair;
        this.progress = progress;
        order = fair.order;
        order.skip().forEach(this::use);
    }

    /** The puzzle that follows those in {@code drawn}. It is empty if the series ends there. */
    abstract Optional<Ends> next();

    /**
     * Whether two ends that make a fair puzzle may be the next one. If the fixed end is one of them, it is the first.
     */
    boolean isFree(int end, int other) {
        return !isUsed(end, other) && fair.hasEnoughWays(end, other);
    }

    /** The first puzzles: at least so many, or else all that there are. */
    public final List<Ends> atLeast(int count) {
        while (!progress.reaches(count)) {
            List<Ends> known = progress.pairs();
            known.subList(drawn.size(), known.size()).forEach(this::add);
            boolean hasEnded = false;
            while (!hasEnded && drawn.size() < Math.min(count, known.size() + PUZZLES_PER_STRETCH)) {
                Optional<Ends> pair = next();
                pair.ifPresent(this::add);
                hasEnded = pair.isEmpty();
            }
            progress.advance(drawn, hasEnded);
        }
        return progress.pairs();
    }

    private void add(Ends pair) {
        use(pair);
        drawn.add(pair);
    }

    private void use(Ends pair) {
        fair.budget.reserve(BYTES_PER_PAIR);
        fair.budget.spend(16);
        used.add(FairPairs.key(fair.end(pair.begin()), fair.end(pair.target())));
    }

    final boolean isUsed(int end, int other) {
        return used.contains(FairPairs.key(end, other));
    }

    /** Tries a few random pairs of fresh ends, which is quick where puzzles are plentiful. */
    final Optional<Ends> guess(int par, IntPredicate isFresh, Dice rolls) {
        for (int guess = 0; guess < GUESSES; guess++) {
            int first = (int) rolls.roll(fair.endCount());
            int second = (int) rolls.roll(fair.endCount());
            if (isFresh.test(first)
                    && isFresh.test(second)
                    && fair.isFair(first, second, par)
                    && isFree(first, second)) {
                return Optional.of(fair.puzzleOf(first, second));
            }
        }
        return Optional.empty();
    }

    /** Tries the par that is due, and then the others within the slack: the nearest first, and the higher on a tie. */
    final Optional<Ends> withinSlack(IntFunction<Optional<Ends>> ofPar) {
        long due = order.parDue(drawn.size());
        return ofPar.apply((int) due).or(() -> {
            // By now the partners of every end have been listed, so it is known how high a par can be.
            long nearest = Math.max(1, due - fair.longestPar());
            long furthest = Math.min(order.slack(), Math.max(due - 1, fair.longestPar() - due));
            LongStream pars =
                    LongStream.rangeClosed(nearest, furthest).flatMap(off -> LongStream.of(due + off, due - off));
            return first(
                    pars.filter(par -> par >= 1 && par <= Integer.MAX_VALUE).mapToInt(par -> (int) par), ofPar);
        });
    }

    /** The first puzzle that one of these numbers gives. */
    static Optional<Ends> first(IntStream numbers, IntFunction<Optional<Ends>> puzzleOf) {
        return numbers.mapToObj(puzzleOf)
                .filter(Optional::isPresent)
                .findFirst()
                .flatMap(found -> found);
    }
}
