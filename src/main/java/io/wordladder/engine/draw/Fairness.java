package io.wordladder.engine.draw;

import io.wordladder.engine.index.IntList;
import io.wordladder.engine.index.Neighbors;
import io.wordladder.engine.index.Subgraph;
import io.wordladder.engine.index.WordGraph;
import io.wordladder.engine.index.Workspace;
import io.wordladder.engine.model.Budget;
import io.wordladder.engine.model.Ends;
import io.wordladder.engine.model.Rules;
import io.wordladder.engine.search.BidirectionalBfs;
import io.wordladder.engine.search.Levels;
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

    private final Subgraph anyWord;
    /** The words that may be drawn. */
    final Subgraph drawable;

    /** The rules say which words may be drawn. */
    Fairness(WordGraph graph, Rules rules, Budget budget) {
        anyWord = new Subgraph(graph, Rules.ANY_WORD, budget);
        drawable = new Subgraph(graph, rules, budget);
    }

    boolean isFair(String begin, String target, int par) {
        return BidirectionalBfs.isExactly(par, new SearchGraph(drawable, begin, target))
                && (drawable.barsNothing() || BidirectionalBfs.isExactly(par, new SearchGraph(anyWord, begin, target)));
    }

    /**
     * Finds the wanted words that make a fair puzzle with {@code start}. Returns their numbers for each par from 0 up,
     * in no set order. Pars below {@code minPar} get none, and the list ends where the levels do.
     *
     * @param levels the words at each distance from the start
     */
    List<int[]> partners(String start, List<int[]> levels, int minPar, IntPredicate isWanted) {
        List<int[]> byPar = new ArrayList<>();
        int highest = 0;
        for (int par = 0; par < levels.size(); par++) {
            IntStream level = par < minPar ? IntStream.empty() : Arrays.stream(levels.get(par));
            byPar.add(level.filter(isWanted).toArray());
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
                IntList level = new IntList();
                level.addAll(par < levels.size() ? levels.get(par) : new int[0]);
                for (int word : neighbors.toArray()) {
                    if (drawable.isTooRare(word) && !seen.get(word)) {
                        seen.set(word);
                        level.add(word);
                    }
                }
                extended.add(level.toArray());
            }
        }
        return extended;
    }

    /** Removes each word that can be reached in fewer steps than its par when any words may be used. */
    private static void removeBeatable(List<int[]> byPar, List<int[]> shortest) {
        BitSet reachedSooner = new BitSet();
        for (int par = 1; par < byPar.size(); par++) {
            Arrays.stream(par <= shortest.size() ? shortest.get(par - 1) : new int[0])
                    .forEach(reachedSooner::set);
            IntStream words = Arrays.stream(byPar.get(par));
            byPar.set(par, words.filter(word -> !reachedSooner.get(word)).toArray());
        }
    }

    /** The shortest ladders through words that may be drawn. They must be dropped before the next search. */
    ShortestLadders drawableLadders(Ends ends) {
        return BidirectionalBfs.search(new SearchGraph(drawable, ends.begin(), ends.target()));
    }
}
