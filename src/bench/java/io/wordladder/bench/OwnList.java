package io.wordladder.bench;

import io.wordladder.bench.Workload.Pair;
import io.wordladder.engine.model.Rules;
import io.wordladder.engine.words.Language;
import io.wordladder.oracle.Lists;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import org.jgrapht.Graph;
import org.jgrapht.graph.DefaultEdge;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.infra.Blackhole;
import peer.HashSetSearch;

/** One query of a caller's own five-letter words, with its set-up, beside the solutions that people write by hand. */
public class OwnList extends InTurns {
    /** All those of the bundled dictionary, or another 50 connected words for each query. */
    @Param({"all", "50"})
    public String words;

    @Param({"HashSet", "scanning"})
    public String peer;

    private record Query(String begin, String target, List<String> words) {}

    private final List<Query> queries = new ArrayList<>();

    @Setup
    public void prepare() {
        List<String> english = asParsed(Lists.wordsOfLength(Workload.ENGLISH, 5));
        Graph<String, DefaultEdge> graph = Peers.graph(english, Rules.CLASSIC.moves());
        List<String> connected = Workload.largestComponent(graph);
        Random random = new Random(5);
        boolean all = words.equals("all");
        // With only a few dozen short lists, the processor would learn the scanning search's branches by heart.
        while (queries.size() < (all ? 40 : 1000)) {
            List<String> list = all ? english : asParsed(Workload.connectedList(graph, connected, 50, random));
            Pair pair = Workload.pairs(all ? connected : list, 1, random).get(0);
            queries.add(new Query(pair.begin(), pair.target(), list));
        }
        queries.forEach(query -> Workload.requireSameSteps(ours(query), peer(query)));
    }

    /** New strings, side by side in memory, as a request's are. */
    static List<String> asParsed(List<String> words) {
        List<String> copies = new ArrayList<>();
        words.forEach(word -> copies.add(String.valueOf(word.toCharArray())));
        return copies;
    }

    @Override
    int runOurs(Blackhole sink) {
        queries.forEach(query -> sink.consume(ours(query)));
        return queries.size();
    }

    @Override
    void runPeer(Blackhole sink) {
        queries.forEach(query -> sink.consume(peer(query)));
    }

    private static List<String> ours(Query query) {
        return Workload.ownListPath(query.begin(), query.target(), query.words(), Language.NONE);
    }

    private int peer(Query query) {
        return peer.equals("HashSet")
                ? HashSetSearch.path(query.begin(), query.target(), query.words())
                                .size()
                        - 1
                : Peers.scanning(query.begin(), query.target(), query.words());
    }
}
