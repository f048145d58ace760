package io.wordladder.engine.draw;

import io.wordladder.engine.index.Subgraph;
import io.wordladder.engine.index.WordGraph;
import io.wordladder.engine.model.Ends;
import io.wordladder.engine.model.PassedOver;
import io.wordladder.engine.model.SeriesOrder;
import io.wordladder.engine.search.BidirectionalBfs;
import io.wordladder.engine.search.SearchGraph;
import io.wordladder.engine.search.ShortestLadders;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.function.IntPredicate;
import org.jspecify.annotations.Nullable;

/**
 * The words that a series must not show: the vetoed ones, and the hidden ones unless its order shows those. A fixed end
 * is exempt.
 */
public final class Veto {

    /** Looking for a partner takes a search from each end, so it is done only if there are no more ends than this. */
    private static final int MOST_SEARCHED = 200;

    private final FairPairs fair;
    private final SeriesOrder order;
    private final boolean hasWords;
    private final Subgraph shown;

    // A puzzle is checked as it is drawn, and then solved. Keeping the last result lets one search serve both.
    private @Nullable Ends lastPair;
    private Optional<ShortestLadders> lastLadders = Optional.empty();

    public Veto(FairPairs fair, List<String> words) {
        this.fair = fair;
        order = fair.order;
        hasWords = !words.isEmpty();
        shown = new Subgraph(fair.graph, order.rules(), fair.budget).alsoAvoiding(words, WordGraph.NONE);
    }

    public boolean barsNothing() {
        return !hasWords && !shown.hidesWords();
    }

    boolean bars(String word) {
        int number = fair.graph.number(word);
        return number != WordGraph.NONE
                && (shown.isAvoided(number) || shown.hides(number))
                && fair.end(word) != fair.endCount();
    }

    /**
     * A fair puzzle's usual ladders if its path has no vetoed word, or else those that avoid them. It is empty if there
     * are too few.
     */
    public Optional<ShortestLadders> laddersToShow(Ends pair) {
        if (!pair.equals(lastPair)) {
            forgetLastResult();
            lastLadders = search(pair);
            lastPair = pair;
        }
        return lastLadders;
    }

    /** The budget pays for one result at a time, so the kept one must go before another search. */
    private void forgetLastResult() {
        lastPair = null;
        lastLadders = Optional.empty();
    }

    private Optional<ShortestLadders> search(Ends pair) {
        if (bars(pair.begin()) || bars(pair.target())) {
            return Optional.empty();
        }
        ShortestLadders usual = fair.fairness.drawableLadders(pair);
        if (barsNothing() || usual.path().stream().noneMatch(this::bars)) {
            return Optional.of(usual);
        }
        return Optional.of(BidirectionalBfs.search(new SearchGraph(shown, pair.begin(), pair.target())))
                .filter(around -> around.steps() == usual.steps() && around.hasAtLeast(order.minWays()));
    }

    /** Why one of the order's ends is never drawn, or null if it may be. */
    public @Nullable PassedOver whyNeverDrawn(String word) {
        fair.budget.spend(8L * word.length());
        int end = fair.end(word);
        int number = fair.graph.number(word);
        if (fair.graph.language().length(word) != order.length()) {
            return PassedOver.OTHER_LENGTH;
        } else if (end == fair.endCount()) {
            return null;
        } else if (number == WordGraph.NONE) {
            return PassedOver.UNLISTED;
        } else if (fair.fairness.drawable.isAvoided(number)) {
            return PassedOver.AVOIDED;
        } else if (end == EndTable.NONE || shown.hides(number)) {
            return PassedOver.HIDDEN;
        } else if (shown.isAvoided(number)) {
            return PassedOver.VETOED;
        }
        return order.ends().size() > MOST_SEARCHED || hasPartner(end) ? null : PassedOver.NO_PARTNER;
    }

    private boolean hasPartner(int end) {
        int from = order.fixedEnd() == null ? end : fair.endCount();
        // The path is another the other way round, and it may be that only one of the two can be shown.
        IntPredicate makesAPuzzle = from == end
                ? other -> canShow(end, other) || canShow(/* end= */ other, /* other= */ end)
                : other -> other == end && canShow(from, end);
        // The highest par is known once the partners have been asked for.
        for (int par = 1; par == 1 || par <= fair.longestPar(); par++) {
            int[] partners = fair.partners(from, par);
            long steps = par;
            fair.budget.spend(order.steps().size());
            boolean isDue = order.steps().stream().anyMatch(due -> Math.abs(due - steps) <= order.slack());
            if (isDue && Arrays.stream(partners).anyMatch(makesAPuzzle)) {
                return true;
            }
        }
        return false;
    }

    /**
     * Whether a fair pair has enough ways, also without the vetoed words. If the fixed end is in it, that is the first.
     */
    boolean canShow(int end, int other) {
        forgetLastResult();
        return fair.hasEnoughWays(end, other)
                && laddersToShow(fair.puzzleOf(end, other)).isPresent();
    }
}
