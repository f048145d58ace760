package io.wordladder.bench;

import io.wordladder.engine.PuzzleSeries;
import io.wordladder.engine.model.Progress;
import io.wordladder.engine.model.PuzzleOrder;
import io.wordladder.engine.model.Rules;
import io.wordladder.engine.model.SeriesOrder;
import java.util.List;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.infra.Blackhole;

/** A series of 365 puzzles, beside 365 single draws. Both sides solve each puzzle, and neither keeps anything. */
public class Year extends InTurns {
    private static final int DAYS = 365;

    @Param({"4", "5"})
    public int letters;

    @Override
    int runOurs(Blackhole sink) {
        SeriesOrder order = new SeriesOrder(
                letters,
                null,
                null,
                List.of(5),
                0,
                Rules.CLASSIC.withMaxRarity(3),
                List.of(),
                1,
                "year",
                List.of(),
                List.of());
        PuzzleSeries series = Workload.LEXICON.series(order, List.of(), new Progress(), new Progress());
        series.solve(0, DAYS, sink::consume);
        return 1;
    }

    @Override
    void runPeer(Blackhole sink) {
        for (int day = 0; day < DAYS; day++) {
            sink.consume(Workload.LEXICON
                    .puzzle(new PuzzleOrder(letters, 5, 3, "day " + day, null, null, false, List.of()))
                    .orElseThrow());
        }
    }
}
