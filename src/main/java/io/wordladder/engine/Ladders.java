package io.wordladder.engine;

import io.wordladder.engine.explain.TextbookBfs;
import io.wordladder.engine.explain.TextbookDfs;
import io.wordladder.engine.index.Subgraph;
import io.wordladder.engine.model.AlgorithmRun;
import io.wordladder.engine.model.Edge;
import io.wordladder.engine.model.Ends;
import io.wordladder.engine.model.Explanation;
import io.wordladder.engine.model.Puzzle;
import io.wordladder.engine.model.Reason;
import io.wordladder.engine.search.BidirectionalBfs;
import io.wordladder.engine.search.LinkedLadder;
import io.wordladder.engine.search.SearchGraph;
import io.wordladder.engine.search.ShortestLadders;
import java.math.BigInteger;
import java.util.List;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * The shortest ladders between two words. A breadth-first search finds them all at once, and each method here is a view
 * of what it found. A list may have hidden words, such as rude ones, which a ladder passes only if the rules say so.
 */
public final class Ladders {
    /** This has the hidden words too, as a last resort, even if the rules leave them out. */
    private final SearchGraph graph;

    private final Subgraph allowed;
    private @Nullable ShortestLadders shortest;
    private @Nullable ShortestLadders withHidden;

    Ladders(Subgraph allowed, String begin, String target) {
        this.allowed = allowed;
        graph = new SearchGraph(allowed.showingHidden(), begin, target, allowed.hidesWords());
    }

    /**
     * The shortest ladder whose rarities have the least sum, and then the alphabetically first. It is empty if there is
     * none.
     */
    public List<String> path() {
        return best(found -> found);
    }

    /**
     * The ladder that has the fewest rare words, even if it is longer than the shortest. It is empty if there is none.
     */
    public List<String> commonestPath() {
        return best(ShortestLadders::commonest);
    }

    /**
     * Few ladders need a hidden word. So the search includes them, and runs again without them only if its best ladder
     * has one.
     */
    private List<String> best(Function<ShortestLadders, LinkedLadder> pick) {
        LinkedLadder best = pick.apply(withHidden());
        return (best.needsALastResort() ? pick.apply(shortest()) : best).path();
    }

    private ShortestLadders withHidden() {
        if (withHidden == null) {
            withHidden = BidirectionalBfs.search(graph);
        }
        return withHidden;
    }

    private ShortestLadders shortest() {
        if (shortest == null) {
            shortest = allowed.hidesWords() ? BidirectionalBfs.search(graph.within(allowed)) : withHidden();
        }
        return shortest;
    }

    /** The fewest moves when hidden words are allowed too, or null if there is no ladder even then. */
    public @Nullable Integer fewestStepsWithHidden() {
        return withHidden().found() ? withHidden().steps() : null;
    }

    /** The fewest moves if hidden words would make a shorter ladder or the only one, and otherwise null. */
    public @Nullable Integer stepsIfHiddenWordsDoBetter() {
        Integer fewest = fewestStepsWithHidden();
        return fewest != null && (!found() || fewest < steps()) ? fewest : null;
    }

    public boolean found() {
        return shortest().found();
    }

    /** The fewest moves, or 0 if there is no ladder. */
    public int steps() {
        return shortest().steps();
    }

    /** Why there is no ladder, or null if there is one. */
    public @Nullable Reason reason() {
        return found() ? null : graph.hasTarget() ? Reason.NOT_CONNECTED : Reason.TARGET_NOT_IN_WORDS;
    }

    /** The two ends, as the list spells them if it has them. */
    public Ends ends() {
        return new Ends(graph.begin(), graph.target());
    }

    /** The exact number of shortest ladders. They are counted without being listed. */
    public BigInteger count() {
        return shortest().ranked().count();
    }

    /** These ladders as the solutions of a puzzle. There must be one. */
    public Puzzle asPuzzle() {
        return shortest().asPuzzle();
    }

    /** How many ladders {@link #page} would return. */
    public int pageSize(long offset, int limit) {
        return shortest().ranked().pageSize(offset, limit);
    }

    /** Some of the ladders, in alphabetical order. A late page costs no more than the first. */
    public List<List<String>> page(long offset, int limit) {
        return shortest().ranked().page(offset, limit);
    }

    /** The words of these ladders at each distance from begin, in alphabetical order. */
    public List<List<String>> levels() {
        return shortest().graph().levels();
    }

    /** The moves of these ladders. There can be as many as the square of the words, so ask {@link #graphSize} first. */
    public List<Edge> edges() {
        return shortest().graph().edges();
    }

    /** The words in {@link #levels} and {@link #edges} together, counted without listing them. */
    public long graphSize() {
        return shortest().graph().wordsWithEdgeEnds();
    }

    /**
     * Runs four textbook algorithms on the same question. Each depth-first one may look at {@code maxNeighbors}
     * neighbours.
     */
    public Explanation explain(int maxNeighbors) {
        SearchGraph offered = graph.within(allowed);
        TextbookBfs bfs = new TextbookBfs(offered, offered.begin());
        TextbookDfs dfs = new TextbookDfs(offered, maxNeighbors);
        List<AlgorithmRun> runs =
                List.of(bfs.run(), TextbookBfs.bidirectional(offered), dfs.backtracking(), dfs.iterative());
        return new Explanation(runs, bfs.levels());
    }
}
