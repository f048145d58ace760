package io.wordladder.engine.model;

/**
 * The first mistake in a player's path.
 *
 * @param index Its place in `path`, from 0.
 * @param word The word at that place.
 * @param code `WRONG_START`, `NOT_IN_WORDS`, `AVOIDED`, `TOO_RARE` or `NOT_ONE_MOVE`.
 */
public record Mistake(int index, String word, Fault code) {
    /** The kinds of mistake, in the order in which they are tested. */
    public enum Fault {
        WRONG_START,
        NOT_IN_WORDS,
        AVOIDED,
        TOO_RARE,
        NOT_ONE_MOVE
    }
}
