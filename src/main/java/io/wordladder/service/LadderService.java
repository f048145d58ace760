package io.wordladder.service;

import io.wordladder.dictionary.Dictionaries;
import io.wordladder.engine.Budget;
import io.wordladder.engine.Maze;
import io.wordladder.engine.Move;
import io.wordladder.engine.PathCheck;
import io.wordladder.engine.Rules;
import io.wordladder.engine.ShortestLadders;
import io.wordladder.engine.WordGraph;
import io.wordladder.engine.Words;
import io.wordladder.explain.Explanation;
import io.wordladder.service.Question.Ends;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.Objects;
import java.util.function.Function;
import org.springframework.stereotype.Service;

/** Answers questions by breadth-first search. It keeps nothing from one call to the next. */
@Service
public class LadderService {

    private final Dictionaries dictionaries;
    private final SearchMetrics metrics;
    private final int explainBudget;

    LadderService(Dictionaries dictionaries, SearchMetrics metrics, Settings settings) {
        this.dictionaries = dictionaries;
        this.metrics = metrics;
        explainBudget = settings.limits().explainBudget();
    }

    public ShortestLadders solve(Question question, Budget budget) {
        return metrics.time(
                "ladder", () -> new ShortestLadders(maze(question, List.of(), budget)), ShortestLadders::found);
    }

    /** Indexes the list once. Only what {@code keep} makes of each pair's ladders is held on to. */
    public <T> List<T> solveEach(Question question, Budget budget, Function<ShortestLadders, T> keep) {
        return metrics.time("batch", () -> {
            Rules rules = rules(question, List.of(), budget);
            List<T> results = new ArrayList<>(question.pairs().size());
            for (Ends ends : question.pairs()) {
                results.add(keep.apply(new ShortestLadders(new Maze(rules, ends.begin(), ends.target(), budget))));
            }
            return results;
        });
    }

    public PathCheck check(Question question, List<String> path, Budget budget) {
        return metrics.time(
                "check",
                () -> PathCheck.of(maze(question, path, budget), path),
                check -> check.shortest().found());
    }

    public Explanation explain(Question question, Budget budget) {
        return metrics.time(
                "explain",
                () -> Explanation.of(maze(question, List.of(), budget), explainBudget, budget),
                Explanation::found);
    }

    private Maze maze(Question question, List<String> otherWords, Budget budget) {
        Ends ends = question.ends();
        return new Maze(rules(question, otherWords, budget), ends.begin(), ends.target(), budget);
    }

    private Rules rules(Question question, List<String> otherWords, Budget budget) {
        WordGraph graph = question.dictionary() == null
                ? index(question, otherWords, budget)
                : Objects.requireNonNull(dictionaries.find(question.dictionary()))
                        .graph();
        return new Rules(graph, question.moves(), question.avoid(), question.maxRarity());
    }

    /** Indexes only the lengths that a ladder can reach, and those of other words that will be looked up. */
    private static WordGraph index(Question question, List<String> otherWords, Budget budget) {
        BitSet lengths = new BitSet();
        question.pairs().forEach(ends -> lengths.set(Words.length(ends.begin())));
        otherWords.forEach(word -> lengths.set(Words.length(word)));
        boolean anyLength = question.moves().contains(Move.ADD_REMOVE);
        return WordGraph.ofList(question.words(), length -> anyLength || lengths.get(length), question.moves(), budget);
    }
}
