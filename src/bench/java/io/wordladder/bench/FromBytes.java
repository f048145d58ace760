package io.wordladder.bench;

import io.wordladder.Services;
import io.wordladder.engine.model.Rules;
import io.wordladder.oracle.Allocation;
import io.wordladder.oracle.Lists;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.IntStream;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.infra.Blackhole;
import peer.HashSetSearch;
import tools.jackson.core.JsonParser;
import tools.jackson.core.JsonToken;
import tools.jackson.databind.json.JsonMapper;

/**
 * A caller's own list, from the bytes of its body to the path. One peer only reads Jackson's tokens. The other reads
 * Jackson's strings, and runs a bidirectional BFS over a HashSet.
 */
public class FromBytes extends InTurns {
    private static final int QUERIES = 8;

    /** A file with one word of a to z on each line, or "bundled" for the words of the dictionary en. */
    @Param("bundled")
    public String list;

    /** The list is repeated so often, each time with its letters shifted along the alphabet. */
    @Param({"1", "10"})
    public int copies;

    @Param({"tokens", "HashSet"})
    public String peer;

    record Question(String begin, String target, List<String> words) {}

    private final Services services = new Services(Lists.bundled(), Map.of("ladder.limits.list-size", "10000000"));
    private final List<byte[]> bodies = new ArrayList<>();

    @Setup
    public void prepare() throws IOException {
        List<String> given = list.equals("bundled") ? Workload.english().toList() : Files.readAllLines(Path.of(list));
        List<String> words = IntStream.range(0, copies)
                .boxed()
                .flatMap(shift -> given.stream().map(word -> shifted(word, shift)))
                .toList();
        List<String> fiveLetters =
                given.stream().filter(word -> word.length() == 5).toList();
        List<String> connected = Workload.largestComponent(Peers.graph(fiveLetters, Rules.CLASSIC.moves()));
        for (Workload.Pair pair : Workload.pairs(connected, QUERIES, new Random(5))) {
            bodies.add(JsonMapper.shared().writeValueAsBytes(new Question(pair.begin(), pair.target(), words)));
        }
        bodies.forEach(body -> Workload.requireSameSteps(ours(body), hashSet(body)));
        long ourBytes = Allocation.of(() -> bodies.forEach(this::ours)) / QUERIES;
        long peerBytes = Allocation.of(() -> bodies.forEach(this::peer)) / QUERIES;
        System.out.printf(
                "%d words: we allocate %d KiB, and the peer %d KiB%n", words.size(), ourBytes >> 10, peerBytes >> 10);
    }

    private static String shifted(String word, int shift) {
        return new String(
                word.chars().map(letter -> 'a' + (letter - 'a' + shift) % 26).toArray(), 0, word.length());
    }

    @Override
    int runOurs(Blackhole sink) {
        bodies.forEach(body -> sink.consume(ours(body)));
        return QUERIES;
    }

    @Override
    void runPeer(Blackhole sink) {
        bodies.forEach(body -> sink.consume(peer(body)));
    }

    private List<String> ours(byte[] body) {
        return services.ladder(body).path();
    }

    private int peer(byte[] body) {
        return peer.equals("tokens") ? tokens(body) : hashSet(body);
    }

    private static int tokens(byte[] body) {
        int chars = 0;
        try (JsonParser parser = JsonMapper.shared().createParser(body)) {
            for (JsonToken token = parser.nextToken(); token != null; token = parser.nextToken()) {
                chars += token == JsonToken.VALUE_STRING ? parser.getStringLength() : 0;
            }
        }
        return chars;
    }

    private static int hashSet(byte[] body) {
        Question question = JsonMapper.shared().readValue(body, Question.class);
        return HashSetSearch.path(question.begin(), question.target(), question.words())
                        .size()
                - 1;
    }
}
