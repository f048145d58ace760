package io.wordladder.bench;

import io.wordladder.guard.Budget;
import io.wordladder.puzzle.EndChoice;
import io.wordladder.puzzle.GoodEnds;
import io.wordladder.puzzle.PuzzleDraw;
import io.wordladder.puzzle.Series;
import io.wordladder.puzzle.SeriesOrder;
import io.wordladder.words.Ends;
import io.wordladder.words.Rules;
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
                letters, null, null, List.of(5), 0, Rules.CLASSIC.withMaxRarity(3), List.of(), 1, "year", List.of());
        Series series = new Series(
                Workload.ENGLISH,
                new EndChoice(word -> GoodEnds.includes(Workload.ENGLISH, word), word -> false),
                order,
                Budget.UNLIMITED);
        List<Ends> pairs = series.draw(Series.Drawn.NOTHING, DAYS).pairs();
        for (int day = 0; day < DAYS; day++) {
            sink.consume(series.solve(pairs.get(day)));
        }
        return 1;
    }

    @Override
    void runPeer(Blackhole sink) {
        for (int day = 0; day < DAYS; day++) {
            PuzzleDraw.PuzzleOrder order = new PuzzleDraw.PuzzleOrder(letters, 5, 3, "day " + day, null, null, false);
            sink.consume(new PuzzleDraw(Workload.ENGLISH, word -> false, order, Budget.UNLIMITED)
                    .draw()
                    .orElseThrow());
        }
    }
}
