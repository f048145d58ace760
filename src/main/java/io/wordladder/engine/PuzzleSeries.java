package io.wordladder.engine;

import io.wordladder.engine.draw.EndChoice;
import io.wordladder.engine.draw.Series;
import io.wordladder.engine.draw.VetoedSeries;
import io.wordladder.engine.index.WordGraph;
import io.wordladder.engine.model.Budget;
import io.wordladder.engine.model.Ends;
import io.wordladder.engine.model.HeapSize;
import io.wordladder.engine.model.PassedOver;
import io.wordladder.engine.model.Puzzle;
import io.wordladder.engine.model.SeriesOrder;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.BiFunction;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** A series of puzzles. Each depends only on the list, the order and the puzzles before it. */
public final class PuzzleSeries {
    /** Progress is noted after this many puzzles, so that callers who draw one series can go on from each other's work. */
    private static final int PUZZLES_PER_STRETCH = 16;

    /** As much of one series as anybody has drawn. Threads may share it. */
    public static final class Progress {
        private final AtomicReference<Series.Drawn> furthest = new AtomicReference<>(Series.Drawn.NOTHING);

        /** About how much heap it holds now. */
        public long bytes() {
            return (long) (HeapSize.SMALL_OBJECT + HeapSize.LIST_ENTRY)
                    * drawn().pairs().size();
        }

        private Series.Drawn drawn() {
            return Objects.requireNonNull(furthest.get());
        }

        private Series.Drawn drawUpTo(int wanted, BiFunction<Series.Drawn, Integer, Series.Drawn> goOn) {
            Series.Drawn known = drawn();
            while (known.pairs().size() < wanted && !known.ended()) {
                Series.Drawn more =
                        goOn.apply(known, Math.min(wanted, known.pairs().size() + PUZZLES_PER_STRETCH));
                furthest.updateAndGet(others -> more.isAheadOf(others) ? more : others);
                known = drawn();
            }
            return known;
        }
    }

    private final Series original;
    private final List<String> veto;
    private final @Nullable VetoedSeries vetoed;
    private Progress originalProgress = new Progress();
    private Progress vetoedProgress = new Progress();

    PuzzleSeries(WordGraph graph, EndChoice ends, SeriesOrder order, List<String> veto, Budget budget) {
        this.veto = veto;
        original = new Series(graph, ends, order, budget);
        boolean hides = graph.hasHiddenWords() && !order.rules().showHidden();
        vetoed = veto.isEmpty() && !hides ? null : original.withVeto(veto, this::drawOriginal);
    }

    /**
     * Goes on from the work of other callers, and adds to it.
     *
     * @param beforeVeto the progress of the same order with hidden words shown and no veto
     * @param afterVeto the progress of the same order and the same veto
     */
    public void resume(Progress beforeVeto, Progress afterVeto) {
        originalProgress = beforeVeto;
        vetoedProgress = afterVeto;
    }

    /** The ends of the first puzzles. There are fewer than {@code count} if the series ends before that. */
    public List<Ends> draw(int count) {
        List<Ends> pairs =
                (vetoed == null ? drawOriginal(count) : vetoedProgress.drawUpTo(count, vetoed::draw)).pairs();
        return pairs.subList(0, Math.min(count, pairs.size()));
    }

    /** Solves a puzzle that {@link #draw} has given. */
    public Puzzle solve(Ends pair) {
        return (vetoed == null ? original.solve(pair) : vetoed.solve(pair)).toPuzzle();
    }

    /** Tells for each of the order's ends why it is never drawn. The function gives null for one that may be. */
    public Function<String, @Nullable PassedOver> endCheck() {
        return original.endCheck(veto)::of;
    }

    private Series.Drawn drawOriginal(int count) {
        return originalProgress.drawUpTo(count, original::draw);
    }
}
