package io.wordladder.puzzle;

import io.wordladder.guard.Budget;
import io.wordladder.index.Subgraph;
import io.wordladder.index.WordGraph;
import io.wordladder.search.BidirectionalBfs;
import io.wordladder.search.Levels;
import io.wordladder.search.SearchGraph;
import io.wordladder.search.ShortestLadders;
import io.wordladder.words.Ends;
import io.wordladder.words.Rules;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.function.IntPredicate;

/**
 * Decides which puzzles are fair. A puzzle is fair at some par if it has a solution of that many steps through words
 * that may be drawn, and no shorter solution through any words.
 */
final class Fairness {
    private final Subgraph anyWord;
    private final Subgraph drawable;

    /** The rules say which words may be drawn. */
    Fairness(WordGraph graph, Rules rules, Budget budget) {
        anyWord = new Subgraph(graph, Rules.CLASSIC, budget);
        drawable = new Subgraph(graph, rules, budget);
    }

    /** The words that may be drawn. */
    Subgraph drawable() {
        return drawable;
    }

    boolean isFair(String begin, String target, int par) {
        return BidirectionalBfs.isExactly(par, new SearchGraph(drawable, begin, target))
                && (drawable.barsNothing() || BidirectionalBfs.isExactly(par, new SearchGraph(anyWord, begin, target)));
    }

    /**
     * Finds the wanted words that make a fair puzzle with {@code start}. Returns their numbers for each par from 0 up, in
     * no set order. Pars below {@code minPar} get none, and the list ends at {@code maxPar} or where no word is left.
     */
    List<int[]> partners(String start, int minPar, int maxPar, IntPredicate isWanted) {
        Levels drawn = Levels.around(drawable, start, maxPar);
        List<int[]> byPar = new ArrayList<>();
        int highest = 0;
        for (int par = 0; par <= drawn.depth(); par++) {
            byPar.add(
                    par < minPar
                            ? new int[0]
                            : Arrays.stream(drawn.at(par)).filter(isWanted).toArray());
            highest = byPar.get(par).length > 0 ? par : highest;
        }
        if (highest > 0 && !drawable.barsNothing()) {
            removeBeatable(byPar, Levels.around(anyWord, start, highest - 1));
        }
        return byPar;
    }

    /** Removes each word that can be reached in fewer steps than its par when any words may be used. */
    private static void removeBeatable(List<int[]> byPar, Levels shortest) {
        BitSet reachedSooner = new BitSet();
        for (int par = 1; par < byPar.size(); par++) {
            Arrays.stream(shortest.at(par - 1)).forEach(reachedSooner::set);
            byPar.set(
                    par,
                    Arrays.stream(byPar.get(par))
                            .filter(word -> !reachedSooner.get(word))
                            .toArray());
        }
    }

    /** The shortest ladders through words that may be drawn. They must be dropped before the next search. */
    ShortestLadders drawableLadders(String begin, String target) {
        return BidirectionalBfs.search(new SearchGraph(drawable, begin, target));
    }

    /** Finds a fair puzzle's solutions. They must be dropped before the next search. */
    Puzzle solve(Ends ends) {
        ShortestLadders drawn = drawableLadders(ends.begin(), ends.target());
        return new Puzzle(
                drawn,
                drawable.barsNothing()
                        ? drawn
                        : BidirectionalBfs.search(new SearchGraph(anyWord, ends.begin(), ends.target())));
    }
}
