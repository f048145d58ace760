package io.wordladder.engine.draw;

import io.wordladder.engine.index.Subgraph;
import io.wordladder.engine.index.WordGraph;
import io.wordladder.engine.model.PassedOver;
import io.wordladder.engine.model.SeriesOrder;
import io.wordladder.engine.search.BidirectionalBfs;
import io.wordladder.engine.search.SearchGraph;
import java.util.Arrays;
import java.util.List;
import java.util.NavigableSet;
import java.util.TreeSet;
import java.util.function.IntPredicate;
import org.jspecify.annotations.Nullable;

/** Tells why a series passes over one of its order's ends. */
public final class EndCheck {
    /** Looking for a partner takes a search from each end, so it is done only if there are no more ends than this. */
    private static final int MOST_SEARCHED = 200;

    private final FairPairs fair;
    private final SeriesOrder order;
    private final Subgraph unvetoed;
    private final NavigableSet<Long> pars = new TreeSet<>();

    EndCheck(FairPairs fair, SeriesOrder order, List<String> veto) {
        this.fair = fair;
        this.order = order;
        unvetoed = fair.shown().alsoAvoiding(veto, WordGraph.NONE);
        order.steps().forEach(par -> pars.add((long) par));
    }

    /** Returns null if the word may be drawn. */
    public @Nullable PassedOver of(String word) {
        WordGraph graph = unvetoed.graph();
        unvetoed.budget().spend(8L * word.length());
        if (graph.language().length(word) != order.length()) {
            return PassedOver.OTHER_LENGTH;
        }
        int end = fair.end(word);
        int number = graph.number(word);
        if (end == fair.endCount()) {
            return null;
        }
        if (number == WordGraph.NONE) {
            return PassedOver.UNLISTED;
        }
        if (fair.fairness().drawable().isAvoided(number)) {
            return PassedOver.AVOIDED;
        }
        if (end == EndTable.NONE || unvetoed.hides(number)) {
            return PassedOver.HIDDEN;
        }
        if (unvetoed.isAvoided(number)) {
            return PassedOver.VETOED;
        }
        return order.ends().size() > MOST_SEARCHED || hasPartner(end) ? null : PassedOver.NO_PARTNER;
    }

    private boolean hasPartner(int end) {
        int from = order.fixedEnd() == null ? end : fair.endCount();
        IntPredicate isWanted = from == end
                ? other -> !unvetoed.isAvoided(number(other)) && !unvetoed.hides(number(other))
                : other -> other == end;
        // The highest par is known once the partners have been asked for.
        for (int par = 1; par == 1 || par <= fair.longestPar(); par++) {
            int[] partners = fair.partners(from, par);
            boolean isDue = !pars.subSet((long) par - order.slack(), true, (long) par + order.slack(), true)
                    .isEmpty();
            int steps = par;
            if (isDue && Arrays.stream(partners).filter(isWanted).anyMatch(other -> canBeShown(from, other, steps))) {
                return true;
            }
        }
        return false;
    }

    private boolean canBeShown(int end, int other, int par) {
        return fair.hasEnoughWays(end, other)
                && BidirectionalBfs.isExactly(par, new SearchGraph(unvetoed, fair.word(end), fair.word(other)));
    }

    private int number(int end) {
        return unvetoed.graph().number(fair.word(end));
    }
}
