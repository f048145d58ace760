package io.wordladder.sheet;

/**
 * What a sheet gives a child for each empty rung. Each name, in lower case, is also the key of an instruction in the
 * phrases.
 */
public enum Help {
    /** The box of the letter that changes is shaded. */
    SHADING,
    /** The rung's clue stands beside it. A rung with no clue gets the shaded box. */
    CLUES,
    NONE,
    /** As with clues, and each rung also names its move. The last rung is empty too. */
    LESSON;

    boolean hasClues() {
        return this == CLUES || this == LESSON;
    }
}
