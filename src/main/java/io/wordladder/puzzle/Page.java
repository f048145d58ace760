package io.wordladder.puzzle;

import io.wordladder.dictionary.Unused;
import io.wordladder.engine.model.HeapSize;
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
        @Nullable List<Unused> unused) {
    /** The heap that a kept puzzle takes, without its path. The path's words belong to the dictionary. */
    private static final int BYTES_PER_PUZZLE = 400;

    long bytes() {
        return HeapSize.ofText(detail)
                + puzzles.stream()
                        .mapToLong(puzzle -> BYTES_PER_PUZZLE
                                + (long) HeapSize.LIST_ENTRY * puzzle.path().size())
                        .sum()
                + (unused == null ? 0 : unused.stream().mapToLong(Page::bytes).sum());
    }

    static long bytes(Unused unused) {
        return 3L * HeapSize.SMALL_OBJECT + HeapSize.ofTexts(unused.words()) + HeapSize.ofText(unused.detail());
    }
}
