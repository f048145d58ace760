package io.wordladder.engine;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * The graph as one question sees it: only its moves, and only its legal words. The two ends are always
 * legal. A begin that is not in the list gets the one spare number, so the shared graph never changes.
 */
public final class Maze {

    /** Neighbours are gathered, then marked in one tight loop, in batches that fit the fastest cache. */
    private static final int BATCH = 512;

    final Rules rules;
    final Budget budget;
    final int begin;

    /** {@link WordGraph#NONE} if it is neither listed nor the same as begin. */
    final int target;

    private final WordGraph graph;
    private final String beginWord;
    private final String targetWord;
    private final int spare;

    /** The neighbours of an unlisted begin, sorted. */
    private final int[] besideSpare;

    private final boolean changes;
    private final boolean addsAndRemoves;
    private final boolean anagrams;

    /** Set when a word's stored neighbours are all there is to know. */
    private final @Nullable StoredNeighbors shortCut;

    public Maze(Rules rules, String begin, String target, Budget budget) {
        this.rules = rules;
        this.budget = budget;
        graph = rules.graph;
        beginWord = begin;
        targetWord = target;
        changes = rules.moves.contains(Move.CHANGE);
        addsAndRemoves = rules.moves.contains(Move.ADD_REMOVE);
        anagrams = rules.moves.contains(Move.ANAGRAM);
        spare = graph.size();
        int listed = graph.number(begin);
        this.begin = listed == WordGraph.NONE ? spare : listed;
        this.target = number(target);
        besideSpare = listed == WordGraph.NONE ? listedNeighbors(begin) : new int[0];
        boolean classic = changes && !addsAndRemoves && !anagrams && rules.barsNothing();
        shortCut = classic && listed != WordGraph.NONE ? graph.stored() : null;
    }

    /** For looking around one word, with no other to reach. */
    public static Maze around(Rules rules, String word, Budget budget) {
        return new Maze(rules, word, word, budget);
    }

    public String begin() {
        return beginWord;
    }

    public String target() {
        return targetWord;
    }

    /** Whether the target is a word of the maze at all. */
    public boolean hasTarget() {
        return target != WordGraph.NONE;
    }

    /** The legal words one move from a word of the maze, alphabetical. */
    public List<String> neighbors(String word) {
        return neighbors(word, null);
    }

    /**
     * Like {@link #neighbors}, but may leave out words that it has listed before. A search that enters
     * each word once then takes linear time, even where thousands of words are all neighbours.
     */
    public Function<String, List<String>> newSweep() {
        OpenedGroups opened = graph.newOpenedGroups(budget);
        return word -> neighbors(word, opened);
    }

    private List<String> neighbors(String word, @Nullable OpenedGroups opened) {
        IntList numbers = new IntList();
        addNeighbors(number(word), opened, numbers);
        List<String> neighbors = words(numbers, 0);
        neighbors.sort(Words.ALPHABETICAL);
        // Sorting text is the larger part of the work.
        budget.spend(16L * neighbors.size());
        return neighbors;
    }

    int number(String word) {
        return word.equals(beginWord) ? begin : graph.number(word);
    }

    String word(int word) {
        return word == spare ? beginWord : graph.word(word);
    }

    List<String> words(IntList numbers, int from) {
        List<String> words = new ArrayList<>(numbers.size - from);
        for (int i = from; i < numbers.size; i++) {
            words.add(word(numbers.items[i]));
        }
        return words;
    }

    int rarity(int word) {
        return word == spare ? Words.EVERYDAY : graph.rarity(word);
    }

    boolean isEnd(int word) {
        return word == begin || word == target;
    }

    /** Alphabetical. A dictionary's words of one length are numbered in that order, which saves fetching them. */
    int compare(int word, int other) {
        return shortCut != null ? word - other : Words.ALPHABETICAL.compare(word(word), word(other));
    }

    /** Adds the neighbours of the words from index {@code from} on until a batch is full, and returns where it stopped. */
    int addBatch(int[] words, int from, int to, OpenedGroups opened, IntList out) {
        int next = shortCut == null ? from : shortCut.addBatch(words, from, to, BATCH, out);
        while (next < to && out.size < BATCH) {
            addNeighbors(words[next++], opened, out);
        }
        return next;
    }

    Workspace workspace() {
        return graph.workspace(budget);
    }

    /** Adds the word's legal neighbours, but for groups opened before. */
    void addNeighbors(int word, @Nullable OpenedGroups opened, IntList out) {
        if (shortCut == null || !shortCut.add(word, out)) {
            lookUpNeighbors(word, opened, out);
        }
    }

    /**
     * Fills {@code members} with each of the word's groups not opened before, and runs the action on it.
     * With {@link #addUngrouped} this covers every neighbour, legal or not.
     */
    void forEachGroup(int word, OpenedGroups opened, IntList members, Runnable action) {
        if (word == spare) {
            return;
        }
        Shelf shelf = graph.shelfOf(word);
        for (int group = firstGroup(shelf, changes); group < endOfGroups(shelf); group++) {
            members.clear();
            members.add(word);
            shelf.addGroup(word, group, opened, members);
            budget.spend(shelf.length + members.size);
            if (members.size > 1) {
                action.run();
            }
        }
    }

    /** Adds the neighbours that share no group with the word. */
    void addUngrouped(int word, IntList out) {
        if (word == spare) {
            out.addAll(besideSpare);
            return;
        }
        if (addsAndRemoves) {
            String text = graph.word(word);
            budget.spend((long) text.length() * text.length());
            graph.addLongerAndShorter(text, out);
        }
        if (begin == spare && Arrays.binarySearch(besideSpare, word) >= 0) {
            out.add(spare);
        }
    }

    private void lookUpNeighbors(int word, @Nullable OpenedGroups opened, IntList out) {
        int from = out.size;
        if (word != spare) {
            StoredNeighbors stored = graph.stored();
            boolean changesLeft = changes && (stored == null || !stored.add(word, out));
            if (changesLeft || anagrams) {
                Shelf shelf = graph.shelfOf(word);
                for (int group = firstGroup(shelf, changesLeft); group < endOfGroups(shelf); group++) {
                    shelf.addGroup(word, group, opened, out);
                }
                budget.spend((long) shelf.length * shelf.length);
            }
        }
        addUngrouped(word, out);
        budget.spend(out.size - from);
        if (!rules.barsNothing()) {
            out.removeIf(from, other -> !isEnd(other) && (rules.isTooRare(other) || rules.avoids(other)));
        }
    }

    private int[] listedNeighbors(String unlisted) {
        IntList neighbors = new IntList();
        Shelf shelf = graph.shelf(Words.length(unlisted));
        if (shelf != null) {
            for (int group = firstGroup(shelf, changes); group < endOfGroups(shelf); group++) {
                shelf.addGroup(unlisted, group, neighbors);
            }
        }
        if (addsAndRemoves) {
            graph.addLongerAndShorter(unlisted, neighbors);
        }
        budget.spend((long) unlisted.length() * unlisted.length() + neighbors.size);
        int[] sorted = neighbors.toArray();
        Arrays.sort(sorted);
        return sorted;
    }

    private static int firstGroup(Shelf shelf, boolean withChanges) {
        return withChanges ? 0 : shelf.length;
    }

    private int endOfGroups(Shelf shelf) {
        return shelf.length + (anagrams ? 1 : 0);
    }
}
