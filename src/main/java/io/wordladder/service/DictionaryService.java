package io.wordladder.service;

import io.wordladder.dictionary.Dictionary;
import io.wordladder.dictionary.FurthestPair;
import io.wordladder.dictionary.LengthStatistics;
import io.wordladder.dictionary.Puzzle;
import io.wordladder.dictionary.PuzzleDraw;
import io.wordladder.dictionary.PuzzleOrder;
import io.wordladder.engine.Budget;
import io.wordladder.engine.Maze;
import io.wordladder.engine.Move;
import io.wordladder.engine.Rules;
import io.wordladder.engine.ShortestLadders;
import io.wordladder.engine.Words;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.springframework.stereotype.Service;

/** Runs and times the searches that are about a dictionary, rather than between two given words. */
@Service
public class DictionaryService {

    private final SearchMetrics metrics;

    DictionaryService(SearchMetrics metrics) {
        this.metrics = metrics;
    }

    public List<LengthStatistics> statistics(Dictionary dictionary, Budget budget) {
        return metrics.time("statistics", () -> dictionary.statistics(budget));
    }

    public List<String> neighbors(Dictionary dictionary, String word, Set<Move> moves, int maxRarity, Budget budget) {
        Rules rules = new Rules(dictionary.graph(), moves, List.of(), maxRarity);
        return metrics.time("neighbors", () -> Maze.around(rules, word, budget).neighbors(word));
    }

    /** Some word must have this length. */
    public ShortestLadders longest(Dictionary dictionary, int length, Budget budget) {
        return metrics.time("longest", () -> {
            FurthestPair pair = dictionary.furthestPair(length, budget);
            Rules rules = Rules.classic(dictionary.graph(), Words.OBSCURE);
            return new ShortestLadders(new Maze(rules, pair.begin(), pair.target(), budget));
        });
    }

    public Optional<Puzzle> puzzle(Dictionary dictionary, PuzzleOrder order, Budget budget) {
        return metrics.time(
                "puzzle", () -> new PuzzleDraw(dictionary.graph(), order, budget).draw(), Optional::isPresent);
    }
}
