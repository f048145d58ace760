package io.wordladder.puzzle;

import io.wordladder.engine.model.Puzzle;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * One page of a series of puzzles.
 *
 * @param puzzles The puzzles from `offset` on. No pair comes twice in a series.
 * @param exhausted Whether the series ended before the page was full.
 * @param seed The seed that gives this series again.
 * @param dictionary The named list that gave the puzzles; left out for your own list.
 * @param detail With `exhausted`: why the series ended, in one sentence for a person.
 */
public record SeriesReply(
        List<SeriesPuzzle> puzzles,
        boolean exhausted,
        String seed,
        @Nullable String dictionary,
        @Nullable String detail) {
    /**
     * A puzzle of a series, with its solution.
     *
     * @param begin The first word.
     * @param target The last word.
     * @param steps Par: the fewest moves, whichever words of the list are used.
     * @param path A solution in words that may be drawn. Keep it from the player.
     * @param count The number of shortest solutions over the whole list, in decimal.
     * @param ways The number of those that keep to `maxRarity` and `avoid`, in decimal.
     */
    public record SeriesPuzzle(String begin, String target, int steps, List<String> path, String count, String ways) {
        static SeriesPuzzle of(Puzzle puzzle) {
            return new SeriesPuzzle(
                    puzzle.begin(),
                    puzzle.target(),
                    puzzle.steps(),
                    puzzle.path(),
                    puzzle.count().toString(),
                    puzzle.ways().toString());
        }
    }
}
