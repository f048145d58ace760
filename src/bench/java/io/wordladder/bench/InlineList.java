package io.wordladder.bench;

import io.wordladder.bench.Workload.Pair;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import org.jgrapht.Graph;
import org.jgrapht.graph.DefaultEdge;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.OperationsPerInvocation;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.infra.Blackhole;

/** One query of a caller's own five-letter words, set-up included. */
@OperationsPerInvocation(InlineList.QUERIES)
public class InlineList extends Measured {

    static final int QUERIES = 40;

    private record Query(String begin, String target, List<String> words) {}

    /** All of the bundled dictionary's, or 50 connected ones: another 50 for each query. */
    @Param({"all", "50"})
    public String words;

    private final List<Query> queries = new ArrayList<>();

    @Setup
    public void prepare() {
        List<String> all = new ArrayList<>(Workload.ENGLISH.wordsOfLength(5));
        Graph<String, DefaultEdge> graph = Peers.graph(all);
        List<String> connected = Workload.largestComponent(graph);
        Random random = new Random(5);
        boolean whole = words.equals("all");
        while (queries.size() < QUERIES) {
            List<String> list = whole ? all : Workload.connectedList(graph, connected, Integer.parseInt(words), random);
            Pair pair = Workload.pairs(whole ? connected : list, 1, random).get(0);
            queries.add(new Query(pair.begin(), pair.target(), list));
            Workload.requireSameSteps(
                    Workload.inlinePath(pair.begin(), pair.target(), list),
                    Peers.bidirectional(pair.begin(), pair.target(), list),
                    Peers.scanning(pair.begin(), pair.target(), list));
        }
    }

    @Benchmark
    public void wordLadder(Blackhole sink) {
        queries.forEach(query -> sink.consume(Workload.inlinePath(query.begin(), query.target(), query.words())));
    }

    @Benchmark
    public void bidirectionalHashSet(Blackhole sink) {
        queries.forEach(query -> sink.consume(Peers.bidirectional(query.begin(), query.target(), query.words())));
    }

    @Benchmark
    public void scanningBfs(Blackhole sink) {
        queries.forEach(query -> sink.consume(Peers.scanning(query.begin(), query.target(), query.words())));
    }
}
