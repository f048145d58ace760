package io.wordladder.bench;

import io.wordladder.bench.Workload.Pair;
import io.wordladder.engine.model.Move;
import io.wordladder.engine.model.Rules;
import java.util.EnumSet;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.function.Predicate;
import org.jgrapht.Graph;
import org.jgrapht.alg.shortestpath.BidirectionalDijkstraShortestPath;
import org.jgrapht.graph.DefaultEdge;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.infra.Blackhole;

/** One query of the bundled dictionary, beside JGraphT on a graph that was built beforehand for that very question. */
public class NamedList extends InTurns {
    /** Enough that the processor cannot learn their branches by heart. */
    private static final int PAIRS = 500;

    private static final int AVOIDED = 10;

    /** The rules, and the letters in the ends. */
    @Param({
        "classic 4",
        "classic 5",
        "classic 6",
        "maxRarity 4",
        "maxRarity 5",
        "maxRarity 6",
        "avoid 4",
        "avoid 5",
        "avoid 6",
        "add-remove 4-6",
        "all-moves 4-6"
    })
    public String query;

    Rules rules;
    private Graph<String, DefaultEdge> graph;
    List<Pair> pairs;

    @Setup
    public void prepare() {
        String kind = query.split(" ", -1)[0];
        String lengths = query.split(" ", -1)[1];
        Random random = new Random(lengths.charAt(0) - '0');
        Set<Move> moves = switch (kind) {
            case "add-remove" -> EnumSet.of(Move.CHANGE, Move.ADD_REMOVE);
            case "all-moves" -> EnumSet.allOf(Move.class);
            default -> EnumSet.of(Move.CHANGE);
        };
        int maxRarity = kind.equals("maxRarity") || kind.equals("avoid") ? 3 : 5;
        Predicate<String> isEnd = word -> Integer.toString(word.length()).matches("[" + lengths + "]");
        List<String> words = Workload.english()
                .filter(word -> Workload.rarity(word) <= maxRarity && (moves.size() > 1 || isEnd.test(word)))
                .toList();
        graph = Peers.graph(words, moves);
        List<String> connected = Workload.largestComponent(graph);
        List<String> avoid = random.ints(kind.equals("avoid") ? AVOIDED : 0, 0, connected.size())
                .mapToObj(connected::get)
                .toList();
        graph.removeAllVertices(avoid);
        rules = new Rules(moves, avoid, maxRarity, false);
        pairs = Workload.pairs(
                Workload.largestComponent(graph).stream().filter(isEnd).toList(), PAIRS, random);
        // The peer may pass through hidden words, which a default query has to go round.
        pairs.forEach(pair -> Workload.requireSameSteps(
                Workload.path(rules.withShowHidden(true), pair.begin(), pair.target()), peer(pair)));
    }

    @Override
    int runOurs(Blackhole sink) {
        pairs.forEach(pair -> sink.consume(ours(pair)));
        return PAIRS;
    }

    @Override
    void runPeer(Blackhole sink) {
        pairs.forEach(pair -> sink.consume(peer(pair)));
    }

    private List<String> ours(Pair pair) {
        return Workload.path(rules, pair.begin(), pair.target());
    }

    private int peer(Pair pair) {
        return BidirectionalDijkstraShortestPath.findPathBetween(graph, pair.begin(), pair.target())
                .getLength();
    }
}
