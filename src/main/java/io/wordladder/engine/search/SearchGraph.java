package io.wordladder.engine.search;

import io.wordladder.engine.index.IntList;
import io.wordladder.engine.index.Neighbors;
import io.wordladder.engine.index.Subgraph;
import io.wordladder.engine.index.WordGraph;
import io.wordladder.engine.index.Workspace;
import io.wordladder.engine.model.Budget;
import io.wordladder.engine.model.Rarity;
import io.wordladder.engine.words.Words;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * The graph that one search walks: the legal words of a {@link Subgraph}, and the ladder's two ends, which are always
 * legal. A begin that is not in the list gets the one spare word number, so that a shared graph never has to change.
 */
public final class SearchGraph {
    /** An end that the subgraph leaves out, because it is unlisted or barred. Its neighbours are sorted. */
    @SuppressWarnings("ArrayRecordComponent") // It is never compared or hashed.
    private record ExtraEnd(int word, int[] neighbors) {}

    /** Neighbours are listed for this many words at a time. The list then still fits the processor's fastest cache. */
    private static final int BATCH = 32;

    /** This is more than the rarities of any ladder add up to. */
    static final int RARITY_OF_A_LAST_RESORT = Integer.MAX_VALUE;

    final Subgraph subgraph;
    final int begin;

    /** This is {@link WordGraph#NONE} if the target is neither listed nor the same as begin. */
    final int target;

    private final WordGraph words;
    private final String beginText;
    private final String targetText;
    private final int spare;
    private final ExtraEnd[] extraEnds;

    /** Whether a ladder with a hidden word counts as worse than each of its length that has none. */
    private final boolean hiddenIsLastResort;

    public SearchGraph(Subgraph subgraph, String begin, String target) {
        this(subgraph, begin, target, false);
    }

    /** With {@code hiddenIsLastResort}, the best of the shortest ladders passes a hidden word only if they all do. */
    public SearchGraph(Subgraph subgraph, String begin, String target, boolean hiddenIsLastResort) {
        this.subgraph = subgraph;
        this.hiddenIsLastResort = hiddenIsLastResort;
        words = subgraph.graph();
        beginText = begin;
        targetText = target;
        spare = words.size();
        int listed = words.number(begin);
        this.begin = listed == WordGraph.NONE ? spare : listed;
        this.target = number(target);
        extraEnds = extraEnds();
    }

    private ExtraEnd[] extraEnds() {
        List<ExtraEnd> extra = new ArrayList<>();
        if (isExtra(begin)) {
            extra.add(new ExtraEnd(begin, subgraph.listedNeighbors(word(begin))));
        }
        if (target != begin && isExtra(target)) {
            extra.add(new ExtraEnd(target, subgraph.listedNeighbors(word(target))));
        }
        return extra.toArray(new ExtraEnd[0]);
    }

    SearchGraph withMaxRarity(int maxRarity) {
        return new SearchGraph(subgraph.withMaxRarity(maxRarity), beginText, targetText, hiddenIsLastResort);
    }

    /** The same ends in another subgraph of the same words. */
    public SearchGraph within(Subgraph other) {
        return new SearchGraph(other, beginText, targetText);
    }

    /** Whether a ladder may pass through the word with this number. */
    boolean allows(int word) {
        return isEnd(word) || !subgraph.isBarred(word);
    }

    public Budget budget() {
        return subgraph.budget();
    }

    private boolean isExtra(int end) {
        return end == spare || (end != WordGraph.NONE && subgraph.isBarred(end));
    }

    /**
     * Fills {@code out} with the neighbours of the first few words in a range, and returns the index of the next word
     * to ask about. It leaves out large groups that {@code out} has opened before. A search learns of the moves and the
     * rules only through this method.
     */
    int listNeighbors(IntList words, int from, int to, Neighbors out) {
        int end = extraEnds.length == 0 ? Math.min(to, from + BATCH) : from + 1;
        if (end == from + 1) {
            listNeighbors(words.get(from), out);
        } else {
            out.clear();
            subgraph.addNeighbors(words, from, end, out);
        }
        return end;
    }

    void listNeighbors(int word, Neighbors out) {
        out.clear();
        if (word == spare) {
            out.addAll(extraEnds[0].neighbors());
            out.removeIf(0, other -> other != target && subgraph.isBarred(other));
            return;
        }
        subgraph.addNeighbors(word, out);
        for (ExtraEnd end : extraEnds) {
            if (Arrays.binarySearch(end.neighbors(), word) >= 0) {
                out.add(end.word());
            }
        }
    }

    /** A workspace for a search. Avoided words may be marked in it already, unless an end is one of them. */
    Workspace borrowWorkspace() {
        Workspace workspace = subgraph.borrowWorkspace();
        if (extraEnds.length == 0) {
            subgraph.blockAvoided(workspace, begin);
        }
        return workspace;
    }

    public String begin() {
        return word(begin);
    }

    public String target() {
        return hasTarget() ? word(target) : targetText;
    }

    /** Whether the target is a word of this graph at all. */
    public boolean hasTarget() {
        return target != WordGraph.NONE;
    }

    /** The neighbours of a word of this graph, as text and in alphabetical order. */
    public List<String> neighbors(String word) {
        try (Workspace workspace = subgraph.borrowWorkspace()) {
            return neighbors(word, workspace.neighbors());
        }
    }

    /**
     * Returns a function like {@link #neighbors} that may leave out words which it has listed before. A search that
     * enters each word once then takes linear time, even where thousands of words are all neighbours.
     */
    public Function<String, List<String>> newPass() {
        Neighbors found = subgraph.newNeighbors();
        return word -> neighbors(word, found);
    }

    private List<String> neighbors(String word, Neighbors found) {
        listNeighbors(number(word), found);

        // Sorting is the larger part of the work.
        budget().spend(16L * found.size());
        String[] sorted = new String[found.size()];
        Arrays.setAll(sorted, i -> word(found.get(i)));
        Arrays.sort(sorted, Words.ALPHABETICAL);
        return List.of(sorted);
    }

    /** The word's number, or {@link WordGraph#NONE} if it is neither listed nor begin. */
    int number(String word) {
        int listed = words.number(word);
        return listed == WordGraph.NONE && words.language().isSameWord(word, beginText) ? begin : listed;
    }

    /** The word as the list spells it, or as given if it is not a word of this graph. */
    String spelling(String word) {
        int number = number(word);
        return number == WordGraph.NONE ? word : word(number);
    }

    String word(int word) {
        return word == spare ? beginText : words.word(word);
    }

    int rarity(int word) {
        return word == spare ? Rarity.EVERYDAY : words.rarity(word);
    }

    /** A word's rarity when ladders are compared. The caller chose the ends, so they count as everyday words. */
    int rarityOnTheWay(int word) {
        return isEnd(word) ? Rarity.EVERYDAY : words.rarity(word);
    }

    Rung rung(int word, @Nullable Rung next) {
        boolean isLastResort = hiddenIsLastResort && !isEnd(word) && words.isHidden(word);
        return new Rung(word, isLastResort ? RARITY_OF_A_LAST_RESORT : rarityOnTheWay(word), next);
    }

    boolean isEnd(int word) {
        return word == begin || word == target;
    }

    /** Orders rungs of one level by the sum of their rarities, and then alphabetically. */
    int bestFirst(Rung a, Rung b) {
        return a.raritySum != b.raritySum ? Long.compare(a.raritySum, b.raritySum) : compare(a.word, b.word);
    }

    /** Compares two words alphabetically. */
    int compare(int word, int other) {
        return word == spare || other == spare
                ? Words.ALPHABETICAL.compare(word(word), word(other))
                : words.compare(word, other);
    }
}
