package io.wordladder.puzzle;

import io.wordladder.guard.Budget;
import io.wordladder.index.WordGraph;
import io.wordladder.words.Alphabet;
import io.wordladder.words.Ends;
import io.wordladder.words.Rules;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * Draws one puzzle. It takes a fair puzzle that has good ends and needs a detour, each with the same chance. If there is
 * none, it takes any fair puzzle. Games rely on a seed giving the same puzzle in every release, so neither the rolls of
 * the dice nor the order of what they choose from may change.
 */
public final class PuzzleDraw {
    /**
     * The puzzle that a game asks for.
     *
     * @param begin a fixed first word of that length, if the game has one
     * @param target a fixed last word, if the game has one and no fixed first word
     */
    public record PuzzleOrder(
            int length,
            int steps,
            int maxRarity,
            String seed,
            @Nullable String begin,
            @Nullable String target) {}

    private static final int GUESSES = 2_000;

    private final WordGraph graph;
    private final IntPredicate isHidden;
    private final PuzzleOrder order;
    private final Budget budget;
    private final Fairness fairness;
    private final Dice dice;

    /** Hidden words, given by their numbers, are never drawn as an end. */
    public PuzzleDraw(WordGraph graph, IntPredicate isHidden, PuzzleOrder order, Budget budget) {
        this.isHidden = isHidden;
        this.graph = graph;
        this.order = order;
        this.budget = budget;
        fairness = new Fairness(graph, Rules.CLASSIC.withMaxRarity(order.maxRarity()), budget);
        dice = new Dice(order.length() + " " + order.steps() + " " + order.maxRarity() + " " + order.seed());
    }

    public Optional<Puzzle> draw() {
        IntPredicate isDrawable = word -> graph.rarity(word) <= order.maxRarity() && !isHidden.test(word);
        return draw(isDrawable.and(word -> GoodEnds.includes(graph, word)), true)
                .or(() -> draw(isDrawable, false))
                .map(fairness::solve);
    }

    private Optional<Ends> draw(IntPredicate isEnd, boolean needsDetour) {
        EndTable ends = new EndTable(graph, order.length(), isEnd, budget);
        if (order.target() != null) {
            List<String> targets = graph.contains(order.target()) ? List.of(order.target()) : List.of();
            return drawFromAll(targets, ends, needsDetour)
                    .map(pair -> new Ends(/* begin= */ pair.target(), /* target= */ pair.begin()));
        }
        if (order.begin() != null) {
            return drawFromAll(List.of(order.begin()), ends, needsDetour);
        }
        return guess(ends, needsDetour)
                .or(() -> drawFromAll(
                        IntStream.range(0, ends.size()).mapToObj(ends::word).toList(), ends, needsDetour));
    }

    /** Where puzzles are plentiful, a few random pairs find one far sooner than listing them all would. */
    private Optional<Ends> guess(EndTable ends, boolean needsDetour) {
        for (int guess = 0; guess < GUESSES && ends.size() > 0; guess++) {
            String begin = ends.word((int) dice.roll(ends.size()));
            String target = ends.word((int) dice.roll(ends.size()));
            if ((!needsDetour || isDetour(begin, target)) && fairness.isFair(begin, target, order.steps())) {
                return Optional.of(new Ends(begin, target));
            }
        }
        return Optional.empty();
    }

    /** Draws from every puzzle that starts at one of the given words, by reservoir sampling. */
    private Optional<Ends> drawFromAll(List<String> starts, EndTable ends, boolean needsDetour) {
        Optional<Ends> drawn = Optional.empty();
        long seen = 0;
        for (String start : starts) {
            IntPredicate isWanted = word -> ends.contains(word) && (!needsDetour || isDetour(start, graph.word(word)));
            int[] targets =
                    fairness
                            .partners(start, fairness.levelsAround(start, order.steps()), order.steps(), isWanted)
                            .stream()
                            .flatMapToInt(Arrays::stream)
                            .map(ends::endOf)
                            .sorted()
                            .toArray();
            seen += targets.length;
            if (targets.length > 0 && dice.roll(seen) < targets.length) {
                drawn = Optional.of(new Ends(start, ends.word(targets[(int) dice.roll(targets.length)])));
            }
        }
        return drawn;
    }

    /** Whether the ladder has more steps than its ends have differing letters. */
    private boolean isDetour(String begin, String target) {
        Alphabet alphabet = graph.alphabet();
        return order.steps() > Alphabet.differing(alphabet.letters(begin), alphabet.letters(target));
    }
}
