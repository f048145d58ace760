package io.wordladder.engine.draw;

import io.wordladder.engine.model.Puzzle;
import io.wordladder.engine.search.ShortestLadders;
import java.math.BigInteger;

/**
 * The solutions of a fair puzzle. Both sets of ladders have the same number of steps.
 *
 * @param drawable the shortest ladders through words that may be drawn
 * @param all the shortest ladders through any words
 */
public record Solutions(ShortestLadders drawable, ShortestLadders all) {
    public Puzzle toPuzzle() {
        BigInteger count = all.ranked().count();
        return new Puzzle(
                drawable.path(),
                all.steps(),
                count,
                drawable.equals(all) ? count : drawable.ranked().count());
    }
}
