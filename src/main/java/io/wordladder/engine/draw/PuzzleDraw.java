package io.wordladder.engine.draw;

import io.wordladder.engine.index.Subgraph;
import io.wordladder.engine.index.WordGraph;
import io.wordladder.engine.model.Budget;
import io.wordladder.engine.model.Ends;
import io.wordladder.engine.model.Puzzle;
import io.wordladder.engine.model.PuzzleOrder;
import io.wordladder.engine.model.Rules;
import io.wordladder.engine.search.Levels;
import io.wordladder.engine.words.Alphabet;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.function.IntPredicate;

/**
 * Draws one puzzle. It takes a fair puzzle that has good ends and needs a detour, each with the same chance. If there
 * is none, it takes any fair puzzle. Games rely on a seed giving the same puzzle in every release, so neither the rolls
 * of the dice nor the order of what they choose from may change.
 */
public final class PuzzleDraw {

    private static final int GUESSES = 2_000;

    private final WordGraph graph;
    private final EndChoice choice;
    private final PuzzleOrder order;
    private final Budget budget;
    private final Rules rules;
    private final Dice dice;

    public PuzzleDraw(EndChoice choice, PuzzleOrder order, Budget budget) {
        this.choice = choice;
        graph = choice.graph();
        this.order = order;
        this.budget = budget;
        rules = Rules.CLASSIC.withMaxRarity(order.maxRarity()).withShowHidden(order.showHidden());
        dice = new Dice(order.length() + " " + order.steps() + " " + order.maxRarity() + " " + order.seed());
    }

    /**
     * The puzzle is first drawn as if no word were hidden or vetoed. The hidden words are then taken away, and last the
     * vetoed ones. So either kind changes only a puzzle that would show one.
     */
    public Optional<Puzzle> draw() {
        Fairness anyWords = new Fairness(graph, rules.withShowHidden(true), budget);
        Fairness withoutHidden = new Fairness(graph, rules, budget);
        Fairness shown = new Fairness(graph, rules.withAvoid(order.veto()), budget);
        return drawEnds(anyWords)
                .flatMap(ends -> keepOrDrawAgain(ends, withoutHidden))
                .flatMap(ends -> keepOrDrawAgain(ends, shown))
                .map(ends -> shown.drawableLadders(ends).asPuzzle());
    }

    /** A puzzle keeps its ends if they may be drawn, and it can be solved at par with the fewer words. */
    private Optional<Ends> keepOrDrawAgain(Ends ends, Fairness fewerWords) {
        Subgraph words = fewerWords.drawable;
        boolean isKept = (order.begin() != null || !words.isBarred(graph.number(ends.begin())))
                && (order.target() != null || !words.isBarred(graph.number(ends.target())))
                && fewerWords.isFair(ends.begin(), ends.target(), order.steps());
        return isKept ? Optional.of(ends) : drawEnds(fewerWords);
    }

    private Optional<Ends> drawEnds(Fairness fairness) {
        IntPredicate isDrawable = word -> !fairness.drawable.isBarred(word) && !choice.isNeverAnEnd(word);
        return draw(fairness, isDrawable.and(choice::looksGood), true).or(() -> draw(fairness, isDrawable, false));
    }

    private Optional<Ends> draw(Fairness fairness, IntPredicate isEnd, boolean needsDetour) {
        EndTable ends = new EndTable(graph, order.length(), isEnd, budget);
        if (order.target() != null) {
            List<String> targets = graph.contains(order.target()) ? List.of(order.target()) : List.of();
            return drawFromAll(fairness, targets, ends, needsDetour)
                    .map(pair -> new Ends(/* begin= */ pair.target(), /* target= */ pair.begin()));
        }
        if (order.begin() != null) {
            return drawFromAll(fairness, List.of(order.begin()), ends, needsDetour);
        }
        return guess(fairness, ends, needsDetour).or(() -> drawFromAll(fairness, ends.words(), ends, needsDetour));
    }

    /** Where puzzles are plentiful, a few random pairs find one far sooner than listing them all would. */
    private Optional<Ends> guess(Fairness fairness, EndTable ends, boolean needsDetour) {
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
    private Optional<Ends> drawFromAll(Fairness fairness, List<String> starts, EndTable ends, boolean needsDetour) {
        Optional<Ends> drawn = Optional.empty();
        long seen = 0;
        for (String start : starts) {
            IntPredicate isWanted = word -> ends.contains(word) && (!needsDetour || isDetour(start, graph.word(word)));
            List<int[]> levels = Levels.around(fairness.drawable, start, order.steps());
            int[] targets = fairness.partners(start, levels, order.steps(), isWanted).stream()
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
