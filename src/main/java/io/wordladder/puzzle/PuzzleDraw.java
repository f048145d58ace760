package io.wordladder.puzzle;

import io.wordladder.guard.Budget;
import io.wordladder.index.Subgraph;
import io.wordladder.index.WordGraph;
import io.wordladder.search.BidirectionalBfs;
import io.wordladder.search.Levels;
import io.wordladder.search.SearchGraph;
import io.wordladder.search.ShortestLadders;
import io.wordladder.words.Alphabet;
import io.wordladder.words.Rules;
import io.wordladder.words.Words;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * Draws a puzzle, each with the same chance, from those worth playing; or, if there is none, from the
 * fair ones. Games rely on a seed giving the same puzzle in every release, so neither the rolls nor
 * the order of what they choose from may change.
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
    private static final int BYTES_PER_WORD = 100;

    private final WordGraph graph;
    private final PuzzleOrder order;
    private final Budget budget;
    private final Subgraph anyWord;
    private final Subgraph commonWords;
    private final Dice dice;

    public PuzzleDraw(WordGraph graph, PuzzleOrder order, Budget budget) {
        this.graph = graph;
        this.order = order;
        this.budget = budget;
        anyWord = new Subgraph(graph, Rules.CLASSIC, budget);
        commonWords = new Subgraph(graph, Rules.CLASSIC.withMaxRarity(order.maxRarity()), budget);
        dice = new Dice(order.length() + " " + order.steps() + " " + order.maxRarity() + " " + order.seed());
    }

    public Optional<Puzzle> draw() {
        List<String> words = graph.wordsOfLength(order.length());
        budget.reserve((long) BYTES_PER_WORD * words.size());
        return draw(words, this::isGoodEnd, true).or(() -> draw(words, this::isFairEnd, false));
    }

    private Optional<Puzzle> draw(List<String> words, Predicate<String> isEnd, boolean needsDetour) {
        budget.spend((long) order.length() * words.size());
        List<String> ends = words.stream().filter(isEnd).toList();
        if (order.target() != null) {
            List<String> targets = graph.contains(order.target()) ? List.of(order.target()) : List.of();
            return drawFromAll(targets, ends, needsDetour).map(pair -> solve(pair.get(1), pair.get(0)));
        }
        Optional<List<String>> pair = order.begin() != null
                ? drawFromAll(List.of(order.begin()), ends, needsDetour)
                : guess(ends, needsDetour).or(() -> drawFromAll(ends, ends, needsDetour));
        return pair.map(drawn -> solve(drawn.get(0), drawn.get(1)));
    }

    /** Where puzzles are plenty, a few random pairs find one far sooner than listing them all. */
    private Optional<List<String>> guess(List<String> ends, boolean needsDetour) {
        for (int guess = 0; guess < GUESSES && !ends.isEmpty(); guess++) {
            String begin = pick(ends);
            String target = pick(ends);
            if ((!needsDetour || isDetour(begin, target))
                    && ladders(commonWords, begin, target).steps() == order.steps()
                    && ladders(anyWord, begin, target).steps() == order.steps()) {
                return Optional.of(List.of(begin, target));
            }
        }
        return Optional.empty();
    }

    /** Goes through every puzzle from the given words, so that an empty result proves there is none. */
    private Optional<List<String>> drawFromAll(List<String> starts, List<String> ends, boolean needsDetour) {
        Set<String> allowedEnds = new HashSet<>(ends);
        Optional<List<String>> drawn = Optional.empty();
        long seen = 0;
        for (String start : starts) {
            List<String> reached = lastLevel(commonWords, start).stream()
                    .filter(end -> allowedEnds.contains(end) && (!needsDetour || isDetour(start, end)))
                    .toList();
            if (reached.isEmpty()) {
                continue;
            }
            Set<String> unbeatable = new HashSet<>(lastLevel(anyWord, start));
            List<String> fair = reached.stream()
                    .filter(unbeatable::contains)
                    .sorted(Words.ALPHABETICAL)
                    .toList();
            seen += fair.size();
            if (!fair.isEmpty() && dice.roll(seen) < fair.size()) {
                drawn = Optional.of(List.of(start, pick(fair)));
            }
        }
        return drawn;
    }

    /** The words that are exactly the ordered steps away. */
    private List<String> lastLevel(Subgraph subgraph, String start) {
        List<List<String>> levels = Levels.around(subgraph, start, order.steps());
        return levels.size() > order.steps() ? levels.get(order.steps()) : List.of();
    }

    private boolean isFairEnd(String word) {
        return graph.rarity(graph.number(word)) <= order.maxRarity();
    }

    private boolean isGoodEnd(String word) {
        return isFairEnd(word) && GoodEnds.includes(graph, graph.number(word));
    }

    private boolean isDetour(String begin, String target) {
        Alphabet alphabet = graph.alphabet();
        return order.steps() > Alphabet.differing(alphabet.letters(begin), alphabet.letters(target));
    }

    private String pick(List<String> words) {
        return words.get((int) dice.roll(words.size()));
    }

    private Puzzle solve(String begin, String target) {
        return new Puzzle(ladders(commonWords, begin, target), ladders(anyWord, begin, target));
    }

    private static ShortestLadders ladders(Subgraph subgraph, String begin, String target) {
        return BidirectionalBfs.search(new SearchGraph(subgraph, begin, target));
    }
}
