package io.wordladder.puzzle;

import io.wordladder.dictionary.Unused;
import io.wordladder.engine.model.Puzzle;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * One page of a series.
 *
 * @param detail why there are fewer puzzles than were asked for, or null if there are enough
 * @param unused the request's pairs or ends that were passed over, or null if it has neither
 */
record Page(
        List<Puzzle> puzzles,
        @Nullable String detail,
        @Nullable List<Unused> unused) {}
