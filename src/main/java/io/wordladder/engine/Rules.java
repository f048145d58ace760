package io.wordladder.engine;

import java.util.Arrays;
import java.util.List;
import java.util.Set;

/** A graph, the moves allowed in it, and the words that may not stand between a ladder's ends. */
public final class Rules {

    final WordGraph graph;
    final Set<Move> moves;

    /** Word numbers, sorted. */
    private final int[] avoided;

    private final int maxRarity;

    public Rules(WordGraph graph, Set<Move> moves, List<String> avoid, int maxRarity) {
        this.graph = graph;
        this.moves = moves;
        this.maxRarity = maxRarity;
        avoided = new int[avoid.size()];
        Arrays.setAll(avoided, i -> graph.number(avoid.get(i)));
        Arrays.sort(avoided);
    }

    /** The classic game: change one letter, through any word that is common enough. */
    public static Rules classic(WordGraph graph, int maxRarity) {
        return new Rules(graph, Set.of(Move.CHANGE), List.of(), maxRarity);
    }

    boolean barsNothing() {
        return avoided.length == 0 && maxRarity == Words.OBSCURE;
    }

    boolean avoids(int word) {
        return Arrays.binarySearch(avoided, word) >= 0;
    }

    boolean isTooRare(int word) {
        return graph.rarity(word) > maxRarity;
    }
}
