package io.wordladder.engine;

import io.wordladder.engine.draw.FairPairs;
import io.wordladder.engine.draw.Series;
import io.wordladder.engine.draw.Veto;
import io.wordladder.engine.draw.VetoedSeries;
import io.wordladder.engine.model.Ends;
import io.wordladder.engine.model.PassedOver;
import io.wordladder.engine.model.Progress;
import io.wordladder.engine.model.Puzzle;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** A series of puzzles. Each depends only on the list, the order and the puzzles before it. */
public final class PuzzleSeries {

    private final Series original;
    private final Veto veto;
    private final @Nullable VetoedSeries vetoed;

    PuzzleSeries(FairPairs fair, List<String> veto, Progress beforeVeto, Progress afterVeto) {
        this.veto = new Veto(fair, veto);
        original = new Series(fair, beforeVeto);
        vetoed = this.veto.barsNothing() ? null : new VetoedSeries(fair, original, this.veto, afterVeto);
    }

    /** The ends of the first puzzles. There are fewer than {@code count} if the series ends before that. */
    public List<Ends> draw(int count) {
        List<Ends> pairs = original.atLeast(count);
        pairs = vetoed == null ? pairs : vetoed.atLeast(count);
        return pairs.subList(0, Math.min(count, pairs.size()));
    }

    /** Whether the series would have more puzzles than this if it could show hidden and vetoed words. */
    public boolean wouldGoOnAfter(int count) {
        return original.atLeast(count + 1).size() > count;
    }

    /**
     * Hands over the puzzles from index {@code from} to before index {@code to}, as far as the series has them. Each is
     * solved as soon as it is drawn, while the veto still has the ladders that it checked.
     */
    public void solve(int from, int to, Consumer<Puzzle> each) {
        // Drawing the original series in one go is quicker than a day at a time.
        original.atLeast(to);
        for (int day = from; day < to; day++) {
            List<Ends> pairs = draw(day + 1);
            if (pairs.size() <= day) {
                return;
            }
            each.accept(veto.laddersToShow(pairs.get(day)).orElseThrow().asPuzzle());
        }
    }

    /** Why one of the order's ends is never drawn, or null if it may be. */
    public @Nullable PassedOver whyNeverDrawn(String end) {
        return veto.whyNeverDrawn(end);
    }
}
