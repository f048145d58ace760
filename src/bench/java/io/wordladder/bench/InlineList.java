package io.wordladder.bench;

import io.wordladder.bench.Workload.Pair;
import io.wordladder.words.Rules;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import org.jgrapht.Graph;
import org.jgrapht.graph.DefaultEdge;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.OperationsPerInvocation;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.infra.Blackhole;

/** One query of a caller's own five-letter words, set-up included. */
public abstract class InlineList extends Measured {

    /** All those of the bundled dictionary. */
    @OperationsPerInvocation(AllWords.QUERIES)
    public static class AllWords extends InlineList {
        static final int QUERIES = 40;

        @Setup
        public void prepare() {
            List<String> list = asParsed(english);
            Workload.pairs(connected, QUERIES, random).forEach(pair -> add(pair, list));
        }
    }

    /** Another 50 connected words for each query, and enough queries that no branch is learnt by heart. */
    @OperationsPerInvocation(FiftyWords.QUERIES)
    public static class FiftyWords extends InlineList {
        static final int QUERIES = 1000;

        @Setup
        public void prepare() {
            for (int query = 0; query < QUERIES; query++) {
                List<String> list = asParsed(Workload.connectedList(graph, connected, 50, random));
                add(Workload.pairs(list, 1, random).get(0), list);
            }
        }
    }

    private record Query(String begin, String target, List<String> words) {}

    final List<String> english = Workload.ENGLISH.wordsOfLength(5);
    final Graph<String, DefaultEdge> graph = Peers.graph(english, Rules.CLASSIC.moves());
    final List<String> connected = Workload.largestComponent(graph);
    final Random random = new Random(5);
    private final List<Query> queries = new ArrayList<>();

    /** New strings, side by side in memory, as a request's are. */
    static List<String> asParsed(List<String> words) {
        List<String> copies = new ArrayList<>();
        words.forEach(word -> copies.add(String.valueOf(word.toCharArray())));
        return copies;
    }

    void add(Pair pair, List<String> list) {
        queries.add(new Query(pair.begin(), pair.target(), list));
        Workload.requireSameSteps(
                Workload.inlinePath(pair.begin(), pair.target(), list),
                Peers.bidirectional(pair.begin(), pair.target(), list),
                Peers.scanning(pair.begin(), pair.target(), list));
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
