package io.wordladder.engine.index;

import io.wordladder.engine.model.Budget;
import io.wordladder.engine.model.DeadEnd;
import io.wordladder.engine.model.Move;
import io.wordladder.engine.model.Rarity;
import io.wordladder.engine.model.Rules;
import io.wordladder.engine.words.Alphabet;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The part of a word graph that some rules allow: only their moves, and only their legal words. It belongs to one
 * request, and charges its work to that request's budget.
 */
public class Subgraph {
    /**
     * Up to this many avoided words, and hidden words, are marked before a search. More are filtered out of each list
     * of neighbours.
     */
    private static final int MOST_BLOCKED = 256;

    private static final int MOST_HIDDEN_BLOCKED = 2_000;

    private static final int[] NO_WORDS = {};

    private final WordGraph graph;
    private final Budget budget;
    private final Move[] moves;

    /** The stored neighbours for each of {@code moves}. A caller's own list has none. */
    private final @Nullable StoredNeighbors[] stored;

    private final int maxRarity;

    /** The numbers of the avoided words, sorted. */
    private final int[] avoided;

    /** Whether the graph has hidden words, and they are barred. */
    private final boolean hides;

    /** One hidden word that is not barred, or {@link WordGraph#NONE}. */
    private final int exempt;

    private final ReusedMemory results;

    public Subgraph(WordGraph graph, Rules rules, Budget budget) {
        this.graph = graph;
        this.budget = budget;
        results = new ReusedMemory(budget);
        moves = new Move[rules.moves().size()];
        stored = new StoredNeighbors[moves.length];
        int count = 0;
        for (Move move : rules.moves()) {
            moves[count] = move;
            stored[count++] = graph.stored(move);
        }
        maxRarity = rules.maxRarity();
        avoided = rules.avoid().isEmpty() ? NO_WORDS : numbers(rules.avoid());
        hides = !rules.showHidden() && graph.hiddenWords().length > 0;
        exempt = WordGraph.NONE;
    }

    /** The sorted numbers of those of the words that are listed. */
    private int[] numbers(List<String> words) {
        budget.reserve(2L * Integer.BYTES * words.size());
        IntList numbers = new IntList();
        for (String word : words) {
            numbers.add(graph.number(word));
            budget.spend(4L * word.length());
        }
        numbers.removeIf(0, word -> word == WordGraph.NONE);
        return numbers.toSortedArray();
    }

    private Subgraph(Subgraph whole, int maxRarity, int[] avoided, boolean hides, int exempt) {
        graph = whole.graph;
        budget = whole.budget;
        moves = whole.moves;
        stored = whole.stored;
        results = whole.results;
        this.avoided = avoided;
        this.hides = hides;
        this.exempt = exempt;
        this.maxRarity = maxRarity;
    }

    /** The same subgraph without the words that are rarer than this. */
    public Subgraph withMaxRarity(int rarest) {
        return new Subgraph(this, Math.min(rarest, maxRarity), avoided, hides, exempt);
    }

    /** The same moves, through every listed word. */
    public Subgraph withEveryWord() {
        return new Subgraph(this, Rarity.OBSCURE, NO_WORDS, false, WordGraph.NONE);
    }

    /** The same subgraph with the hidden words that its other rules allow. */
    public Subgraph showingHidden() {
        return hides ? new Subgraph(this, maxRarity, avoided, false, exempt) : this;
    }

    /**
     * The same subgraph without these words too. The word with the number {@code exempt} stays, even if it is hidden.
     */
    public Subgraph alsoAvoiding(List<String> words, int exempt) {
        IntStream more = Arrays.stream(numbers(words)).filter(word -> word != exempt);
        int[] all = IntStream.concat(Arrays.stream(avoided), more).sorted().toArray();
        return new Subgraph(this, maxRarity, all, hides, exempt);
    }

    public WordGraph graph() {
        return graph;
    }

    /** The request's budget, for whatever is kept until the request ends. */
    public Budget budget() {
        return budget;
    }

    /**
     * The budget for the result of a new search. A request drops each result before it makes the next, so only the
     * largest is charged.
     */
    public Budget budgetForNewResult() {
        results.reuse();
        return results;
    }

    public boolean isAvoided(int word) {
        return Arrays.binarySearch(avoided, word) >= 0;
    }

    /** No legal word is rarer than this. */
    public int rarest() {
        return Math.max(Rarity.EVERYDAY, Math.min(maxRarity, graph.rarest()));
    }

    public boolean isTooRare(int word) {
        return graph.rarity(word) > maxRarity;
    }

    /** Whether the word is barred because it is hidden. */
    public boolean hides(int word) {
        return hides && graph.isHidden(word) && word != exempt;
    }

    public boolean hidesWords() {
        return hides;
    }

    public boolean isBarred(int word) {
        return isTooRare(word) || isAvoided(word) || hides(word);
    }

    public boolean barsNothing() {
        return maxRarity >= graph.rarest() && avoided.length == 0 && !hides;
    }

    /** Whether one of the allowed moves joins two words, which are given by their letters. */
    public boolean joins(int[] first, int[] second) {
        return Stream.of(moves).anyMatch(move -> Alphabet.joins(move, first, second));
    }

    /** Adds the legal neighbours of a range of listed words, except for those in groups that {@code out} has opened. */
    public void addNeighbors(IntList words, int from, int to, Neighbors out) {
        addNeighbors(words.items, from, to, out);
    }

    public void addNeighbors(int word, Neighbors out) {
        addNeighbors(new int[] {word}, 0, 1, out);
    }

    private void addNeighbors(int[] words, int from, int to, Neighbors out) {
        for (int move = 0; move < moves.length; move++) {
            StoredNeighbors ready = stored[move];
            for (int next = from; next < to; next++) {
                int start = out.size;
                next = ready == null ? next : ready.addUntilCrowded(words, next, to, maxRarity, out);
                if (avoided.length > 0 && !out.mayHoldAvoided) {
                    out.removeIf(start, this::isAvoided);
                }
                if (hides && !out.mayHoldAvoided) {
                    out.removeIf(start, this::hides);
                }
                if (next < to) {
                    lookUp(words[next], moves[move], out);
                }
            }
        }
        budget.spend(to - from + out.size);
    }

    /** Finds the neighbours of a word that has none stored, by its groups. */
    void lookUp(int word, Move move, Neighbors out) {
        LengthIndex index = graph.indexOf(word);
        switch (move) {
            case CHANGE -> {
                for (int blank = 0; blank < index.length; blank++) {
                    openGroup(index, word, blank, out);
                }
            }
            case ANAGRAM -> openGroup(index, word, index.length, out);
            case ADD_REMOVE -> {
                int from = out.size;
                graph.addLongerAndShorter(index.letters(word), out);
                removeBarred(from, out);
            }
        }
        budget.spend((long) index.length * index.length);
    }

    private void openGroup(LengthIndex index, int word, int group, Neighbors out) {
        if (out.isOpened(index.membership(word, group))) {
            return;
        }
        int from = out.size;
        index.addOthers(word, group, out);
        boolean large = out.size - from > graph.smallGroupSize();
        for (int i = from; large && i < out.size; i++) {
            out.setOpened(index.membership(out.items[i], group));
        }
        removeBarred(from, out);
        if (large) {
            out.endGroup(from);
        }
    }

    private void removeBarred(int from, IntList out) {
        if (!barsNothing()) {
            out.removeIf(from, this::isBarred);
        }
    }

    /** The numbers of all listed words, legal or not, that are one move from any text. They are sorted. */
    public int[] listedNeighbors(String word) {
        int[] letters = graph.alphabet().letters(word);
        LengthIndex index = graph.index(letters.length);
        IntList found = new IntList();
        for (Move move : moves) {
            if (move == Move.ADD_REMOVE) {
                graph.addLongerAndShorter(letters, found);
            } else if (index != null && move == Move.ANAGRAM) {
                index.addGroup(letters, letters.length, found);
            } else if (index != null) {
                for (int blank = 0; blank < letters.length; blank++) {
                    index.addGroup(letters, blank, found);
                }
            }
        }
        int itself = graph.number(word);
        found.removeIf(0, other -> other == itself);
        budget.spend((long) letters.length * letters.length + found.size);
        return found.toSortedArray();
    }

    /** Says why no move from a word is allowed. Returns null if one is. */
    public @Nullable DeadEnd deadEnd(String word) {
        int[] neighbors = listedNeighbors(word);
        if (!Arrays.stream(neighbors).allMatch(this::isBarred)) {
            return null;
        }
        Comparator<Integer> nearestFirst = Comparator.comparing(this::isAvoided)
                .thenComparingInt(graph::rarity)
                .thenComparing(graph::compare);
        DeadEnd.Neighbor nearest = Arrays.stream(neighbors)
                .filter(other -> !hides(other))
                .boxed()
                .min(nearestFirst)
                .map(other -> new DeadEnd.Neighbor(graph.word(other), graph.rarity(other), isAvoided(other)))
                .orElse(null);
        return new DeadEnd(neighbors.length > 0, nearest);
    }

    public Workspace borrowWorkspace() {
        Workspace idle = graph.idleWorkspaces.take(budget);
        Workspace workspace = idle == null ? new Workspace(graph, budget) : idle;
        workspace.lastUser = budget;
        return workspace;
    }

    /**
     * If few words are avoided or hidden, marks them as blocked. That is far quicker than filtering each list of
     * neighbours.
     */
    public void blockAvoided(Workspace workspace, int start) {
        int[] hidden = hides ? graph.hiddenWords() : NO_WORDS;
        if (hides && !List.of(moves).contains(Move.ADD_REMOVE)) {
            // The search stays among the words of one length.
            hidden = graph.indexOf(start).among(hidden);
        }
        if (avoided.length <= MOST_BLOCKED && hidden.length <= MOST_HIDDEN_BLOCKED) {
            for (int word : hidden) {
                if (word != exempt) {
                    workspace.marks().put(word, Marks.BLOCKED);
                }
            }
            for (int word : avoided) {
                workspace.marks().put(word, Marks.BLOCKED);
            }
            workspace.neighbors().mayHoldAvoided = true;
        }
    }

    /** A list outside any workspace, for a pass that must remember its opened groups while other passes run. */
    public Neighbors newNeighbors() {
        budget.reserve(Neighbors.bytes(graph.memberships));
        return new Neighbors(graph.memberships);
    }
}
