package io.wordladder.bench;

import io.wordladder.bench.Workload.Pair;
import io.wordladder.engine.model.Rules;
import io.wordladder.engine.words.Language;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Random;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.infra.Blackhole;

/**
 * A caller's own French list with its language, beside the same list without: normalising, indexing and one search. It
 * needs Debian's package wfrench.
 */
public class French extends InTurns {
    private static final int PAIRS = 20;

    private final Language french = Language.of("fr");
    private List<String> words;
    private List<Pair> pairs;

    @Setup
    public void prepare() throws IOException {
        words = OwnList.asParsed(Files.readAllLines(Path.of("/usr/share/dict/french")).stream()
                .filter(word -> word.length() == 5)
                .toList());
        List<String> plain =
                words.stream().filter(word -> word.matches("[a-z]+")).toList();
        pairs = Workload.pairs(
                Workload.largestComponent(Peers.graph(plain, Rules.CLASSIC.moves())), PAIRS, new Random(5));
    }

    @Override
    int runOurs(Blackhole sink) {
        pairs.forEach(pair -> sink.consume(path(pair, french)));
        return PAIRS;
    }

    @Override
    void runPeer(Blackhole sink) {
        pairs.forEach(pair -> sink.consume(path(pair, Language.NONE)));
    }

    private List<String> path(Pair pair, Language language) {
        return Workload.ownListPath(pair.begin(), pair.target(), words, language);
    }
}
