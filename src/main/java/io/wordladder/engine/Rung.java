package io.wordladder.engine;

import org.jspecify.annotations.Nullable;

/** A word on a shortest ladder, with the best way on from it. Not a record: its methods would recurse. */
final class Rung {

    /** With its place in a growing list. */
    static final int BYTES = 36;

    final int word;
    final int stepsLeft;

    /** The sum of the rarities from this word to the target. */
    final int cost;

    /** Null at the target. */
    final @Nullable Rung next;

    Rung(int word, int rarity, @Nullable Rung next) {
        this.word = word;
        this.next = next;
        stepsLeft = next == null ? 0 : next.stepsLeft + 1;
        cost = rarity + (next == null ? 0 : next.cost);
    }
}
