package io.wordladder.engine.model;

/** The scale on which a dictionary says how well known each word is. */
public final class Rarity {
    public static final int EVERYDAY = 1;

    /** Puzzles begin and end with words that have this rarity or a lower one. */
    public static final int WELL_KNOWN = 2;

    /** A reply warns of words that have this rarity or a higher one. */
    public static final int RARE = 4;

    public static final int OBSCURE = 5;

    private Rarity() {}
}
