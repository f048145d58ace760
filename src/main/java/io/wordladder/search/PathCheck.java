package io.wordladder.search;

import io.wordladder.index.Subgraph;
import io.wordladder.index.WordGraph;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The verdict on a player's words so far.
 *
 * @param mistake the first one, if any
 * @param steps the legal moves before it
 * @param shortest the ladders from begin
 * @param remaining the ladders from the last legal word
 * @param offered the graph without its hidden words, which players may use but hints may not
 */
public record PathCheck(
        @Nullable Mistake mistake,
        int steps,
        ShortestLadders shortest,
        ShortestLadders remaining,
        SearchGraph offered) {
    /** The kinds of mistake, in the order in which they are tested. */
    public enum Fault {
        WRONG_START,
        NOT_IN_WORDS,
        AVOIDED,
        TOO_RARE,
        NOT_ONE_MOVE
    }

    /**
     * The first mistake in a player's path.
     *
     * @param index Its place in `path`, from 0.
     * @param word The word at that place.
     * @param code `WRONG_START`, `NOT_IN_WORDS`, `AVOIDED`, `TOO_RARE` or `NOT_ONE_MOVE`.
     */
    public record Mistake(int index, String word, Fault code) {}

    /** Checks the path. The graph must have indexed the lengths of all its words. */
    public static PathCheck of(SearchGraph offered, List<String> path) {
        SearchGraph graph = offered.showingHidden();
        Mistake mistake = firstMistake(graph, path);
        int steps = Math.max(0, (mistake == null ? path.size() : mistake.index()) - 1);
        ShortestLadders shortest = BidirectionalBfs.search(graph);
        ShortestLadders remaining =
                steps == 0 ? shortest : BidirectionalBfs.search(graph, graph.number(path.get(steps)));
        return new PathCheck(mistake, steps, shortest, remaining, offered);
    }

    public boolean solved() {
        return mistake == null && remaining.found() && remaining.steps() == 0;
    }

    /** Every next word on a shortest way from the last legal word that is not vetoed or hidden: commonest first, then alphabetical. */
    public List<String> hints(List<String> veto) {
        Subgraph unvetoed = offered.subgraph.alsoAvoiding(veto, WordGraph.NONE);
        return remaining.nextWords().stream()
                .filter(word -> offered.isEnd(offered.number(word)) || !unvetoed.isBarred(offered.number(word)))
                .toList();
    }

    /** The ladder along which hints lead: the commonest from the last legal word that has no vetoed or hidden word after that. */
    public Ladder hintedLadder(List<String> veto) {
        if (remaining.first == null) {
            return remaining;
        }
        if (veto.isEmpty()) {
            Ladder commonest = remaining.commonest();
            if (!commonest.passesAWordHiddenIn(offered.subgraph)) {
                return commonest;
            }
        }
        int last = remaining.first.word;
        return BidirectionalBfs.search(offered.alsoAvoiding(veto, last), last).commonest();
    }

    private static @Nullable Mistake firstMistake(SearchGraph graph, List<String> path) {
        if (graph.number(path.get(0)) != graph.begin) {
            return new Mistake(0, graph.spelling(path.get(0)), Fault.WRONG_START);
        }
        for (int index = 1; index < path.size(); index++) {
            Fault fault = fault(graph, path.get(index - 1), path.get(index));
            if (fault != null) {
                return new Mistake(index, graph.spelling(path.get(index)), fault);
            }
        }
        return null;
    }

    private static @Nullable Fault fault(SearchGraph graph, String previous, String word) {
        int number = graph.number(word);
        if (number == WordGraph.NONE) {
            return Fault.NOT_IN_WORDS;
        }
        if (!graph.isEnd(number) && graph.subgraph.isAvoided(number)) {
            return Fault.AVOIDED;
        }
        if (!graph.isEnd(number) && graph.subgraph.isTooRare(number)) {
            return Fault.TOO_RARE;
        }
        return graph.subgraph.joins(previous, word) ? null : Fault.NOT_ONE_MOVE;
    }
}
