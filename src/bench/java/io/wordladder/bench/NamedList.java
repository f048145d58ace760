package io.wordladder.bench;

import io.wordladder.bench.Workload.Pair;
import java.util.HashSet;
import java.util.List;
import java.util.Random;
import java.util.Set;
import org.jgrapht.Graph;
import org.jgrapht.alg.shortestpath.BFSShortestPath;
import org.jgrapht.alg.shortestpath.BidirectionalDijkstraShortestPath;
import org.jgrapht.graph.DefaultEdge;
import org.openjdk.jmh.annotations.AuxCounters;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.OperationsPerInvocation;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.infra.Blackhole;

/** One query of the bundled dictionary, which everyone has indexed beforehand. */
@OperationsPerInvocation(NamedList.PAIRS)
public class NamedList extends Measured {

    /** Enough that the processor cannot learn their branches by heart. */
    static final int PAIRS = 500;

    @Param({"4", "5", "6"})
    public int length;

    private Graph<String, DefaultEdge> graph;
    private Set<String> words;
    private List<Pair> pairs;

    @Setup
    public void prepare() {
        graph = Peers.graph(Workload.ENGLISH.wordsOfLength(length));
        words = new HashSet<>(graph.vertexSet());
        pairs = Workload.pairs(Workload.largestComponent(graph), PAIRS, new Random(length));
        for (Pair pair : pairs) {
            Workload.requireSameSteps(
                    ours(pair), dijkstra(pair), bfs(pair), Peers.textbook(pair.begin(), pair.target(), words));
        }
    }

    @Benchmark
    public void wordLadder(Blackhole sink) {
        pairs.forEach(pair -> sink.consume(ours(pair)));
    }

    @Benchmark
    public void jgraphtBidirectionalDijkstra(Blackhole sink) {
        pairs.forEach(pair -> sink.consume(dijkstra(pair)));
    }

    @Benchmark
    public void jgraphtBfs(Blackhole sink) {
        pairs.forEach(pair -> sink.consume(bfs(pair)));
    }

    @Benchmark
    public void textbookBfs(Blackhole sink) {
        pairs.forEach(pair -> sink.consume(Peers.textbook(pair.begin(), pair.target(), words)));
    }

    /** The time that each side took in {@link #inTurns}, for all pairs once. */
    @State(Scope.Thread)
    @AuxCounters(AuxCounters.Type.EVENTS)
    public static class Clocks {
        public long ourNanos;
        public long dijkstraNanos;
    }

    /** A shared machine's speed drifts between benchmarks. Taking turns several times a second cancels that. */
    @Benchmark
    public void inTurns(Clocks clocks, Blackhole sink) {
        int repeats = 20;
        long start = System.nanoTime();
        for (int repeat = 0; repeat < repeats; repeat++) {
            wordLadder(sink);
        }
        long middle = System.nanoTime();
        jgraphtBidirectionalDijkstra(sink);
        clocks.ourNanos += (middle - start) / repeats;
        clocks.dijkstraNanos += System.nanoTime() - middle;
    }

    private static List<String> ours(Pair pair) {
        return Workload.path(Workload.ENGLISH, pair.begin(), pair.target());
    }

    private int dijkstra(Pair pair) {
        return BidirectionalDijkstraShortestPath.findPathBetween(graph, pair.begin(), pair.target())
                .getLength();
    }

    private int bfs(Pair pair) {
        return BFSShortestPath.findPathBetween(graph, pair.begin(), pair.target())
                .getLength();
    }
}
