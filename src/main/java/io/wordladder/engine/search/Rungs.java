package io.wordladder.engine.search;

import io.wordladder.engine.model.Budget;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;

/** The rungs that a search has collected, level by level from the target. It charges for them as each level ends. */
final class Rungs {

    /** It also pays for whatever is worked out from these rungs, and dropped with them. */
    final Budget budget;

    private final Comparator<Rung> bestFirst;
    private Rung[] rungs = new Rung[32];
    private int size;
    private int levelStart;

    Rungs(SearchGraph graph) {
        budget = graph.subgraph.budgetForNewResult();
        bestFirst = graph::bestFirst;
    }

    int size() {
        return size;
    }

    Rung get(int index) {
        return rungs[index];
    }

    void add(Rung rung) {
        if (size == rungs.length) {
            rungs = Arrays.copyOf(rungs, 2 * size);
        }
        rungs[size++] = rung;
    }

    /** Sorts the rungs that were added since the last level ended, so that the best comes first. */
    void endLevel() {
        int count = size - levelStart;
        budget.reserve((long) Rung.BYTES * count);
        // Many levels have a single rung, so skipping the call saves time.
        if (count > 1) {

            Arrays.sort(rungs, levelStart, size, bestFirst);
        }
        levelStart = size;
    }

    List<Rung> asList() {
        return Arrays.asList(rungs).subList(0, size);
    }
}
