package io.wordladder.engine.draw;

import io.wordladder.engine.index.Neighbors;
import io.wordladder.engine.index.Subgraph;
import io.wordladder.engine.index.WordGraph;
import io.wordladder.engine.index.Workspace;
import io.wordladder.engine.model.Budget;
import io.wordladder.engine.model.Ends;
import io.wordladder.engine.model.Rules;
import io.wordladder.engine.search.BidirectionalBfs;
import io.wordladder.engine.search.Levels;
import io.wordladder.engine.search.RankedLadders;
import io.wordladder.engine.search.SearchGraph;
import io.wordladder.engine.search.ShortestLadders;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;

/**
 * Decides which puzzles are fair. A puzzle is fair at some par if it has a solution of that many steps through words
 * that may be drawn, and no shorter solution through any words.
 */
final class Fairness {
    /** Any count of ways with more digits than this is above every {@code minWays}. */
    private static final int DIGITS_OF_AN_INT = 10;

    private final Subgraph anyWord;
    private final Subgraph drawable;

    /** The rules say which words may be drawn. */
    Fairness(WordGraph graph, Rules rules, Budget budget) {
        anyWord = new Subgraph(graph, Rules.ANY_WORD, budget);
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

    /** The words at each distance from the start through words that may be drawn. Drop them before the next search. */
    List<int[]> levelsAround(String start, int maxPar) {
        Levels levels = Levels.around(drawable, start, maxPar);
        return IntStream.rangeClosed(0, levels.depth()).mapToObj(levels::at).toList();
    }

    /**
     * Finds the wanted words that make a fair puzzle with {@code start}. Returns their numbers for each par from 0 up, in no
     * set order. Pars below {@code minPar} get none, and the list ends where the levels do.
     *
     * @param levels the words at each distance from the start
     */
    List<int[]> partners(String start, List<int[]> levels, int minPar, IntPredicate isWanted) {
        List<int[]> byPar = new ArrayList<>();
        int highest = 0;
        for (int par = 0; par < levels.size(); par++) {
            byPar.add(
                    par < minPar
                            ? new int[0]
                            : Arrays.stream(levels.get(par)).filter(isWanted).toArray());
            highest = byPar.get(par).length > 0 ? par : highest;
        }
        if (highest > 0 && !drawable.barsNothing()) {
            removeBeatable(byPar, Levels.around(anyWord, start, highest - 1));
        }
        return byPar;
    }

    /** Adds the words that are too rare to be passed through, but at which a ladder from the start could end. */
    List<int[]> withRareEnds(String start, List<int[]> levels, int maxPar) {
        List<int[]> extended = new ArrayList<>(List.of(levels.get(0)));
        BitSet seen = new BitSet();
        seen.set(levels.get(0)[0]);
        try (Workspace workspace = anyWord.borrowWorkspace()) {
            Neighbors neighbors = workspace.neighbors();
            for (int par = 1; par <= Math.min(maxPar, levels.size()); par++) {
                neighbors.clear();
                if (par == 1) {
                    neighbors.addAll(anyWord.listedNeighbors(start));
                } else {
                    Arrays.stream(levels.get(par - 1)).forEach(word -> anyWord.addNeighbors(word, neighbors));
                }
                int[] rare = Arrays.stream(neighbors.toArray())
                        .filter(word -> drawable.isTooRare(word) && !seen.get(word))
                        .distinct()
                        .toArray();
                Arrays.stream(rare).forEach(seen::set);
                extended.add(
                        par < levels.size()
                                ? IntStream.concat(Arrays.stream(levels.get(par)), Arrays.stream(rare))
                                        .toArray()
                                : rare);
            }
        }
        return extended;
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
    Solutions solve(Ends ends) {
        return solve(ends, drawableLadders(ends.begin(), ends.target()));
    }

    /** Adds the solutions through any words to those that will be shown. */
    Solutions solve(Ends ends, ShortestLadders drawn) {
        return new Solutions(
                drawn,
                drawn.searchedEveryWord()
                        ? drawn
                        : BidirectionalBfs.search(new SearchGraph(anyWord, ends.begin(), ends.target())));
    }

    static boolean hasWays(ShortestLadders ladders, int minWays) {
        return minWays == 1
                || RankedLadders.of(ladders.graph(), DIGITS_OF_AN_INT)
                        .map(ranked -> ranked.count().longValueExact() >= minWays)
                        .orElse(true);
    }
}
