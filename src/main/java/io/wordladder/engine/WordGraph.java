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
    private final int groupNumbers;
    private final Workspace.Pool workspaces;
    private @Nullable StoredNeighbors stored;

    /** Indexes a list for one request: only the wanted lengths, and only for the given moves. */
    public static WordGraph ofList(List<String> words, IntPredicate wantedLengths, Set<Move> moves, Budget budget) {
        return new WordGraph(words, wantedLengths, moves.contains(Move.ANAGRAM), budget);
    }

    /** Indexes distinct words for any number of requests, with any moves. */
    public static WordGraph ofDictionary(List<String> words, ToIntFunction<String> rarity) {
        WordGraph graph = new WordGraph(words, length -> true, true, Budget.UNLIMITED);
        for (int word = 0; word < graph.size(); word++) {
            graph.rarities[word] = (byte) rarity.applyAsInt(graph.words[word]);
        }
        graph.stored = new StoredNeighbors(graph);
        return graph;
    }

    private WordGraph(List<String> list, IntPredicate wantedLengths, boolean anagrams, Budget budget) {
        int[] counts = countByLength(list);
        shelves = new Shelf[counts.length];
        int wordCount = 0;
        int groupCount = 0;
        for (int length = 1; length < counts.length; length++) {
            if (counts[length] > 0 && wantedLengths.test(length)) {
                budget.reserve(bytes(length, counts[length]));
                Shelf shelf = new Shelf(length, counts[length], wordCount, groupCount, anagrams);
                shelves[length] = shelf;
                wordCount += counts[length];
                groupCount += shelf.groupNumbers();
            }
        }
        words = new String[wordCount];
        for (String word : list) {
            Shelf shelf = shelves[Words.length(word)];
            if (shelf != null) {
                budget.spend(word.length());
                words[shelf.add(word)] = word;
            }
        }
        rarities = new byte[wordCount];
        Arrays.fill(rarities, (byte) Words.EVERYDAY);
        groupNumbers = groupCount;
        // One more number, for a begin that is not in the list.
        workspaces = new Workspace.Pool(wordCount + 1, groupCount);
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

    /** The index of so many words, and the most that a search's result holds for them. */
    private static long bytes(int length, int count) {
        return Shelf.bytes(length, count) + 40L * count;
    }

    /** About how much heap a dictionary's graph holds, with its words and idle workspaces. */
    public long bytes() {
        long bytes = Workspace.Pool.MOST_IDLE * workspaces.bytesEach() + (stored == null ? 0 : stored.bytes());
        for (int length : lengths()) {
            int count = wordsOfLength(length).size();
            bytes += Shelf.bytes(length, count) + (48L + 2L * length) * count;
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

    /** In the order of the list. */
    public List<String> wordsOfLength(int length) {
        Shelf shelf = shelf(length);
        return shelf == null
                ? List.of()
                : Collections.unmodifiableList(
                        Arrays.asList(words).subList(shelf.firstWord(), shelf.firstWord() + shelf.size()));
    }

    /** Counts the pairs of words of one length that {@link Move#CHANGE} joins, a group at a time. */
    public long edges(int length, Budget budget) {
        long edges = 0;
        try (Workspace workspace = workspace(budget)) {
            IntList group = workspace.neighbors;
            for (String word : wordsOfLength(length)) {
                Spelling spelling = new Spelling(Words.letters(word));
                for (int blank = 0; blank < length; blank++) {
                    group.clear();
                    addGroup(spelling, blank, workspace.opened, group);
                    edges += (long) group.size * (group.size - 1) / 2;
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
        return shelf == null ? NONE : shelf.find(new Spelling(Words.letters(word)));
    }

    String word(int word) {
        return words[word];
    }

    int rarity(int word) {
        return rarities[word];
    }

    Spelling spelling(int word) {
        return Objects.requireNonNull(shelves[Words.length(words[word])]).spelling(word);
    }

    @Nullable
    StoredNeighbors stored() {
        return stored;
    }

    Workspace workspace(Budget budget) {
        return workspaces.borrow(budget);
    }

    OpenedGroups newOpenedGroups(Budget budget) {
        budget.reserve(groupNumbers / 4);
        return new OpenedGroups(groupNumbers);
    }

    /**
     * Adds the members of one of a word's groups, the word included if it is listed. Each position
     * has its group under {@link Move#CHANGE}; the one after the last position holds the anagrams.
     */
    void addGroup(Spelling word, int group, @Nullable OpenedGroups opened, IntList out) {
        Shelf shelf = shelf(word.letters.length);
        if (shelf == null) {
            return;
        }
        if (group < word.letters.length) {
            shelf.addMatches(word, group, opened, out);
        } else {
            shelf.addAnagrams(word, opened, out);
        }
    }

    /** Adds, once each, the words that have one letter more or one less. */
    void addLongerAndShorter(Spelling word, IntList out) {
        int[] letters = word.letters;
        Shelf shorter = shelf(letters.length - 1);
        if (shorter != null) {
            Spelling rest = new Spelling(Arrays.copyOf(letters, letters.length - 1));
            for (int removed = letters.length - 1; removed >= 0; removed--) {
                // Removing either o of "too" gives the same word, so only the first is tried.
                int found = removed > 0 && letters[removed] == letters[removed - 1] ? NONE : shorter.find(rest);
                if (found != NONE) {
                    out.add(found);
                }
                if (removed > 0) {
                    rest.set(removed - 1, letters[removed]);
                }
            }
        }
        Shelf longer = shelf(letters.length + 1);
        if (longer != null) {
            Spelling gapped = new Spelling(Arrays.copyOf(letters, letters.length + 1));
            for (int gap = letters.length; gap >= 0; gap--) {
                int from = out.size;
                longer.addMatches(gapped, gap, null, out);
                if (gap > 0) {
                    int position = gap;
                    out.removeIf(from, added -> longer.letter(added, position) == letters[position - 1]);
                    gapped.set(gap, letters[gap - 1]);
                }
            }
        }
    }

    private @Nullable Shelf shelf(int length) {
        return length < shelves.length ? shelves[length] : null;
    }
}
