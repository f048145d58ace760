package io.wordladder.search;

import org.jspecify.annotations.Nullable;

/** A word of a ladder, with the best way on from it. A record's equals and toString would recurse. */
final class Rung {
    /** The heap that a rung takes, with its entry in a list. */
    static final int BYTES = 36;

    final int word;
    final int stepsLeft;

    /** The sum of the rarities from this word to the target. */
    final int raritySum;

    /** The next rung, or null at the target. */
    final @Nullable Rung next;

    Rung(int word, int rarity, @Nullable Rung next) {
        this.word = word;
        this.next = next;
        stepsLeft = next == null ? 0 : next.stepsLeft + 1;
        raritySum = rarity + (next == null ? 0 : next.raritySum);
    }
}
