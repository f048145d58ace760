package io.wordladder.engine.model;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The series of puzzles that an editor asks for.
 *
 * @param begin a fixed first word of that length, if there is one
 * @param target a fixed, listed last word, if there is one and no fixed first word
 * @param steps the par of each puzzle in turn, going round
 * @param slack how far the par may be from the one that is due, once those have run out
 * @param rules which words may be drawn
 * @param skip pairs that are never drawn, either way round
 * @param minWays the fewest ways to reach par through words that may be drawn
 * @param ends the words that drawn ends come from, or none for the list's good ends
 * @param related the only pairs that are drawn, each in the order given here, or none if any pair may be
 */
public record SeriesOrder(
        int length,
        @Nullable String begin,
        @Nullable String target,
        List<Integer> steps,
        int slack,
        Rules rules,
        List<Ends> skip,
        int minWays,
        String seed,
        List<String> ends,
        List<Ends> related) {
    /** The same series before its hidden words are vetoed. */
    public SeriesOrder showingHidden() {
        return new SeriesOrder(
                length, begin, target, steps, slack, rules.withShowHidden(true), skip, minWays, seed, ends, related);
    }

    /** The end that all puzzles share, if there is one. */
    public @Nullable String fixedEnd() {
        return begin == null ? target : begin;
    }

    /** The par of the puzzle that has this number, counted from 0, before any slack. */
    public int parDue(int puzzle) {
        return steps.get(puzzle % steps.size());
    }
}
