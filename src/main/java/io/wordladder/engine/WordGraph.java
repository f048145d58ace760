package io.wordladder.engine;

import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.function.IntPredicate;
import java.util.function.ToIntFunction;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * A list of normalised words, numbered and indexed so that any word's neighbours can be found. Time
 * and memory are linear in the letters of the list. Searches only read it, and may share it.
 */
public final class WordGraph {

    static final int NONE = -1;

    /** By word length. */
    private final @Nullable Shelf[] shelves;

    /** By word number. Duplicates in the list leave some numbers unused. */
    private final String[] words;

    private final byte[] rarities;
    private final int groupPlaces;
    private final Workspace.Pool workspaces;
    private @Nullable StoredNeighbors stored;

    /** Indexes a list for one request: only the wanted lengths, and only for the given moves. */
    public static WordGraph ofList(List<String> words, IntPredicate wantedLengths, Set<Move> moves, Budget budget) {
        return new WordGraph(words, wantedLengths, moves.contains(Move.ANAGRAM), budget);
    }

    /** Indexes distinct words for any number of requests, with any moves. */
    public static WordGraph ofDictionary(List<String> words, ToIntFunction<String> rarity) {
        WordGraph graph = new WordGraph(
                words.stream().sorted(Words.ALPHABETICAL).toList(), length -> true, true, Budget.UNLIMITED);
        for (int word = 0; word < graph.size(); word++) {
            graph.rarities[word] = (byte) rarity.applyAsInt(graph.words[word]);
        }
        graph.stored = new StoredNeighbors(graph);
        return graph;
    }

    private WordGraph(List<String> list, IntPredicate wantedLengths, boolean anagrams, Budget budget) {
        int[] counts = countByLength(list);
        // The number that the next word of each length gets, or NONE if they are left out.
        int[] nextNumbers = new int[counts.length];
        int wordCount = 0;
        for (int length = 0; length < counts.length; length++) {
            boolean wanted = length > 0 && counts[length] > 0 && wantedLengths.test(length);
            nextNumbers[length] = wanted ? wordCount : NONE;
            wordCount += wanted ? counts[length] : 0;
        }
        budget.reserve(5L * wordCount);
        words = new String[wordCount];
        for (String word : list) {
            int length = Words.length(word);
            if (nextNumbers[length] != NONE) {
                words[nextNumbers[length]++] = word;
            }
        }
        shelves = new Shelf[counts.length];
        int placeCount = 0;
        for (int length = 1; length < counts.length; length++) {
            if (nextNumbers[length] != NONE) {
                int count = counts[length];
                shelves[length] = new Shelf(words, nextNumbers[length] - count, count, placeCount, anagrams, budget);
                placeCount += (length + 1) * count;
            }
        }
        rarities = new byte[wordCount];
        Arrays.fill(rarities, (byte) Words.EVERYDAY);
        groupPlaces = placeCount;
        // One more number, for a begin that is not in the list.
        workspaces = new Workspace.Pool(wordCount + 1, placeCount);
    }

    private static int[] countByLength(List<String> list) {
        int[] counts = new int[8];
        for (String word : list) {
            int length = Words.length(word);
            if (length >= counts.length) {
                counts = Arrays.copyOf(counts, length + 1);
            }
            counts[length]++;
        }
        return counts;
    }

    /** About how much heap a dictionary's graph holds, with its words and idle workspaces. */
    public long bytes() {
        long bytes = Workspace.Pool.MOST_IDLE * workspaces.bytesEach() + (stored == null ? 0 : stored.bytes());
        for (Shelf shelf : shelves) {
            bytes += shelf == null ? 0 : shelf.bytes() + (48L + 2L * shelf.length) * shelf.size;
        }
        return bytes;
    }

    public boolean contains(String word) {
        return number(word) != NONE;
    }

    /** The rarity of a listed word. */
    public int rarity(String word) {
        return rarity(number(word));
    }

    /** The lengths that some word has, shortest first. */
    public int[] lengths() {
        return IntStream.range(0, shelves.length)
                .filter(length -> shelves[length] != null)
                .toArray();
    }

    /** A dictionary's are alphabetical. */
    public List<String> wordsOfLength(int length) {
        Shelf shelf = shelf(length);
        return shelf == null
                ? List.of()
                : Collections.unmodifiableList(
                        Arrays.asList(words).subList(shelf.firstWord, shelf.firstWord + shelf.size));
    }

    /** Counts the pairs of words of one length that {@link Move#CHANGE} joins, a group at a time. */
    public long edges(int length, Budget budget) {
        Shelf shelf = shelf(length);
        if (shelf == null) {
            return 0;
        }
        long edges = 0;
        try (Workspace workspace = workspace(budget)) {
            IntList group = workspace.neighbors;
            for (int word = shelf.firstWord; word < shelf.firstWord + shelf.size; word++) {
                for (int blank = 0; blank < length; blank++) {
                    group.clear();
                    shelf.addGroup(word, blank, workspace.opened, group);
                    edges += group.size * (group.size + 1L) / 2;
                    budget.spend(length + group.size);
                }
            }
        }
        return edges;
    }

    int size() {
        return words.length;
    }

    int number(String word) {
        Shelf shelf = shelf(Words.length(word));
        return shelf == null ? NONE : shelf.find(word);
    }

    String word(int word) {
        return words[word];
    }

    int rarity(int word) {
        return rarities[word];
    }

    Shelf shelfOf(int word) {
        return Objects.requireNonNull(shelves[Words.length(words[word])]);
    }

    @Nullable
    StoredNeighbors stored() {
        return stored;
    }

    Workspace workspace(Budget budget) {
        return workspaces.borrow(budget);
    }

    OpenedGroups newOpenedGroups(Budget budget) {
        budget.reserve(groupPlaces / 4);
        return new OpenedGroups(groupPlaces);
    }

    /** Adds, once each, the words that have one letter more or one less. */
    void addLongerAndShorter(String word, IntList out) {
        int[] letters = Words.letters(word);
        Shelf shorter = shelf(letters.length - 1);
        if (shorter != null) {
            shorter.addShorter(letters, out);
        }
        Shelf longer = shelf(letters.length + 1);
        if (longer != null) {
            longer.addLonger(letters, out);
        }
    }

    @Nullable
    Shelf shelf(int length) {
        return length < shelves.length ? shelves[length] : null;
    }
}
