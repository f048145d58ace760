package io.wordladder.puzzle;

import java.util.List;
import java.util.Map;

/**
 * A puzzle, with its solution.
 *
 * @param begin The first word.
 * @param target The last word.
 * @param steps Par: the fewest moves, whichever words of the dictionary are used.
 * @param path A solution in common words. Keep it from the player.
 * @param count The number of shortest solutions over the whole dictionary, in decimal.
 * @param seed The seed that gives this puzzle again.
 * @param clues The clue of each word of `path` that has one.
 */
public record PuzzleReply(
        String begin,
        String target,
        int steps,
        List<String> path,
        String count,
        String seed,
        Map<String, String> clues) {}
