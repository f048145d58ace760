package io.wordladder.engine.search;

import io.wordladder.engine.index.WordGraph;
import io.wordladder.engine.model.Mistake;
import io.wordladder.engine.model.Verdict;
import io.wordladder.engine.words.Alphabet;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Checks a player's words, and finds hints. Players may use hidden words, but hints may not. */
public final class PathCheck {
    private PathCheck() {}

    /** The graph must have indexed the lengths of all the path's words. */
    public static Verdict of(SearchGraph offered, List<String> path, List<String> veto) {
        SearchGraph graph = offered.within(offered.subgraph.showingHidden());
        Mistake mistake = firstMistake(graph, path);
        int steps = Math.max(0, (mistake == null ? path.size() : mistake.index()) - 1);
        int last = steps == 0 ? graph.begin : graph.number(path.get(steps));
        // Only the largest result is paid for, so this one is dropped before the next is made.
        Integer shortestSteps = steps == 0 ? null : stepsOf(BidirectionalBfs.search(graph));
        ShortestLadders remaining = BidirectionalBfs.search(graph, last);
        Integer remainingSteps = stepsOf(remaining);
        SearchGraph unvetoed = offered.within(offered.subgraph.alsoAvoiding(veto, last));
        List<String> hints = remaining.nextWords(unvetoed::allows);
        LinkedLadder hinted = remaining.commonest();
        if (hinted.passes(word -> !unvetoed.allows(word))) {
            unvetoed.budget().reserve(remaining.bytes());
            hinted = BidirectionalBfs.search(unvetoed, last).commonest();
        }
        return new Verdict(
                mistake, steps, steps == 0 ? remainingSteps : shortestSteps, remainingSteps, hints, hinted.path());
    }

    private static @Nullable Integer stepsOf(LinkedLadder ladder) {
        return ladder.found() ? ladder.steps() : null;
    }

    private static @Nullable Mistake firstMistake(SearchGraph graph, List<String> path) {
        if (graph.number(path.get(0)) != graph.begin) {
            return new Mistake(0, graph.spelling(path.get(0)), Mistake.Fault.WRONG_START);
        }
        for (int index = 1; index < path.size(); index++) {
            Mistake.Fault fault = fault(graph, path.get(index - 1), path.get(index));
            if (fault != null) {
                return new Mistake(index, graph.spelling(path.get(index)), fault);
            }
        }
        return null;
    }

    private static Mistake.@Nullable Fault fault(SearchGraph graph, String previous, String word) {
        int number = graph.number(word);
        if (number == WordGraph.NONE) {
            return Mistake.Fault.NOT_IN_WORDS;
        }
        if (!graph.allows(number)) {
            return graph.subgraph.isAvoided(number) ? Mistake.Fault.AVOIDED : Mistake.Fault.TOO_RARE;
        }
        Alphabet alphabet = graph.subgraph.graph().alphabet();
        return graph.subgraph.joins(alphabet.letters(previous), alphabet.letters(word))
                ? null
                : Mistake.Fault.NOT_ONE_MOVE;
    }
}
