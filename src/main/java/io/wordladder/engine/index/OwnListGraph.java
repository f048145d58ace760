package io.wordladder.engine.index;

import io.wordladder.engine.model.Budget;
import io.wordladder.engine.model.HeapSize;
import io.wordladder.engine.model.Move;
import io.wordladder.engine.words.WordList;
import java.util.Set;
import java.util.function.IntPredicate;
import org.jspecify.annotations.Nullable;

/**
 * The graph of a caller's own list. It serves one request, so it is made as cheaply as can be: only the lengths and
 * moves that the request needs are indexed, nothing is sorted, and a word becomes a string only when it is asked for.
 */
public final class OwnListGraph extends WordGraph {
    private final WordList list;
    private final Budget budget;
    private final boolean hasAnagrams;

    /** The words that have been asked for, so that a reply which repeats a word holds it only once. */
    private final @Nullable String[] spellings;

    public OwnListGraph(WordList list, IntPredicate wantedLengths, Set<Move> moves, Budget budget) {
        super(list, wantedLengths, moves.contains(Move.ANAGRAM), budget);
        this.list = list;
        this.budget = budget;
        hasAnagrams = moves.contains(Move.ANAGRAM);
        budget.reserve(HeapSize.ofArray(size(), HeapSize.REFERENCE) + Workspace.bytes(this));
        spellings = new String[size()];
        // This workspace is paid for as long as the graph is, and not only while a search uses it.
        idleWorkspaces.offer(new Workspace(this, Budget.UNLIMITED));
    }

    /** Whether this graph has indexed all that another with these lengths and moves would. */
    public boolean covers(IntPredicate wantedLengths, Set<Move> moves) {
        return (hasAnagrams || !moves.contains(Move.ANAGRAM))
                && lengths().stream().allMatch(length -> index(length) != null || !wantedLengths.test(length));
    }

    @Override
    public String word(int word) {
        String spelling = spellings[word];
        if (spelling == null) {
            spelling = list.get(indexOf(word).entry(word));
            budget.reserve(HeapSize.ofText(spelling));
            spellings[word] = spelling;
        }
        return spelling;
    }

    @Override
    public int compare(int word, int other) {
        return list.compare(indexOf(word).entry(word), indexOf(other).entry(other));
    }
}
