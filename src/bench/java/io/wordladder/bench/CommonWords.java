package io.wordladder.bench;

import io.wordladder.bench.Workload.Pair;
import io.wordladder.engine.model.Rarity;
import io.wordladder.engine.model.Rules;
import io.wordladder.oracle.Lists;
import java.util.List;
import java.util.Random;
import org.jgrapht.Graph;
import org.jgrapht.Graphs;
import org.jgrapht.alg.shortestpath.BidirectionalDijkstraShortestPath;
import org.jgrapht.graph.DefaultEdge;
import org.jgrapht.graph.DefaultWeightedEdge;
import org.jgrapht.graph.SimpleWeightedGraph;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.infra.Blackhole;

/** {@code prefer=common} between common words, beside JGraphT's Dijkstra on a graph with the same costs. */
public class CommonWords extends InTurns {
    private static final int PAIRS = 500;

    @Param({"4", "5", "6"})
    public int letters;

    private final Graph<String, DefaultWeightedEdge> weighted = new SimpleWeightedGraph<>(DefaultWeightedEdge.class);
    private List<Pair> pairs;

    @Setup
    public void prepare() {
        Graph<String, DefaultEdge> graph =
                Peers.graph(Lists.wordsOfLength(Workload.ENGLISH, letters), Rules.CLASSIC.moves());
        // Each word between the ends is on two edges, so a ladder weighs twice its cost, plus a constant for the ends.
        for (DefaultEdge edge : graph.edgeSet()) {
            String from = graph.getEdgeSource(edge);
            String to = graph.getEdgeTarget(edge);
            Graphs.addEdgeWithVertices(weighted, from, to, cost(from) + cost(to));
        }
        List<String> common = Workload.largestComponent(graph).stream()
                .filter(word -> Workload.rarity(word) < Rarity.RARE)
                .toList();
        pairs = Workload.pairs(common, PAIRS, new Random(letters));
        for (Pair pair : pairs) {
            double twice = 2
                    * ours(pair, Rules.ANY_WORD).stream()
                            .mapToDouble(CommonWords::cost)
                            .sum();
            if (peer(pair) != twice - cost(pair.begin()) - cost(pair.target())) {
                throw new IllegalStateException(
                        "the peer finds another cost than that of " + ours(pair, Rules.ANY_WORD));
            }
        }
    }

    /** The four sums by which ladders are compared, each in its own digits of one exact number. */
    private static double cost(String word) {
        int rarity = Workload.rarity(word);
        return (rarity == Rarity.OBSCURE ? 1e9 : rarity == Rarity.RARE ? 1e6 : 0) + 1e3 + rarity;
    }

    @Override
    int runOurs(Blackhole sink) {
        pairs.forEach(pair -> sink.consume(ours(pair, Rules.CLASSIC)));
        return PAIRS;
    }

    @Override
    void runPeer(Blackhole sink) {
        pairs.forEach(pair -> sink.consume(peer(pair)));
    }

    /** As in the service, this also finds the shortest ladder, for {@code shortestSteps}. */
    private List<String> ours(Pair pair, Rules rules) {
        return Workload.LEXICON.ladders(pair.begin(), pair.target(), rules).commonestPath();
    }

    private double peer(Pair pair) {
        return BidirectionalDijkstraShortestPath.findPathBetween(weighted, pair.begin(), pair.target())
                .getWeight();
    }
}
