package io.wordladder.engine.model;

import java.util.List;
import java.util.Set;

/**
 * What counts as a step, and which words may stand between the ends of a ladder.
 *
 * @param avoid words that may not stand there
 * @param maxRarity the rarest word that may
 * @param showHidden whether the list's hidden words may. They are legal for players, but the service offers one only
 *     when asked to.
 */
public record Rules(Set<Move> moves, List<String> avoid, int maxRarity, boolean showHidden) {
    /** The classic game: change one letter at a time, through any word that is not hidden. */
    public static final Rules CLASSIC = new Rules(Set.of(Move.CHANGE), List.of(), Rarity.OBSCURE, false);

    /** The classic game as a player may play it, through any listed word. */
    public static final Rules ANY_WORD = CLASSIC.withShowHidden(true);

    public Rules withAvoid(List<String> words) {
        return new Rules(moves, words, maxRarity, showHidden);
    }

    public Rules withMaxRarity(int rarest) {
        return new Rules(moves, avoid, rarest, showHidden);
    }

    public Rules withShowHidden(boolean show) {
        return new Rules(moves, avoid, maxRarity, show);
    }
}
