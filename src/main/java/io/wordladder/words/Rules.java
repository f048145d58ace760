package io.wordladder.words;

import java.util.List;
import java.util.Set;

/**
 * What counts as a step, and which words may stand between the ends of a ladder.
 *
 * @param avoid words that may not stand there
 * @param maxRarity the rarest word that may
 */
public record Rules(Set<Move> moves, List<String> avoid, int maxRarity) {
    /** The classic game: change one letter at a time, through any listed word. */
    public static final Rules CLASSIC = new Rules(Set.of(Move.CHANGE), List.of(), Rarity.OBSCURE);

    public Rules withMaxRarity(int rarest) {
        return new Rules(moves, avoid, rarest);
    }
}
