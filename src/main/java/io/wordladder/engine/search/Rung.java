package io.wordladder.engine.search;

import io.wordladder.engine.model.HeapSize;
import org.jspecify.annotations.Nullable;

/**
 * A word of a ladder, linked to its best next word. It is not a record, because a record's equals and toString would
 * recurse along a ladder of any length.
 */
final class Rung {
    /** The heap that a rung takes, with its entry in a list. */
    static final int BYTES = 32 + HeapSize.REFERENCE;

    final int word;
    final int stepsLeft;

    /** The sum of the rarities from this word to the target. */
    final long raritySum;

    /** The next rung, or null at the target. */
    final @Nullable Rung next;

    Rung(int word, int rarity, @Nullable Rung next) {
        this.word = word;
        this.next = next;
        stepsLeft = next == null ? 0 : next.stepsLeft + 1;
        raritySum = rarity + (next == null ? 0 : next.raritySum);
    }
}
