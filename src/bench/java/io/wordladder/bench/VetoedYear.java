package io.wordladder.bench;

import io.wordladder.Services;
import io.wordladder.puzzle.SeriesReply;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.Collectors;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.infra.Blackhole;

/**
 * A year of en-us with 100 vetoed words, beside the same year with none. Each vetoed word is one that the year shows.
 */
public class VetoedYear extends InTurns {
    private static final int VETOED = 100;

    @Param({"4", "5"})
    public int letters;

    private final Services services = new Services();
    private List<String> vetoed;
    private int round;

    @Setup
    public void prepare() {
        List<String> shown = year(List.of()).puzzles().stream()
                .flatMap(puzzle -> puzzle.path().stream())
                .distinct()
                .collect(Collectors.toList());
        Collections.shuffle(shown, new Random(letters));
        vetoed = shown.subList(0, VETOED);
    }

    @Override
    int runOurs(Blackhole sink) {
        sink.consume(year(vetoed));
        return 1;
    }

    @Override
    void runPeer(Blackhole sink) {
        sink.consume(year(List.of()));
    }

    /** A new unlisted word to avoid changes no puzzle, but keeps the answer from being found in the cache. */
    private SeriesReply year(List<String> veto) {
        SeriesReply year = services.series(Map.of(
                "dictionary",
                "en-us",
                "length",
                letters,
                "steps",
                List.of(4, 4, 5, 5, 6, 6, 7),
                "seed",
                "season-1",
                "limit",
                365,
                "veto",
                veto,
                "avoid",
                List.of("" + round++)));

        if (year.exhausted()) {
            throw new IllegalStateException(year.detail());
        }
        return year;
    }
}
