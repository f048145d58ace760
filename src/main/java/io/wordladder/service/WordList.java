package io.wordladder.service;

import io.wordladder.dictionary.Dictionary;
import io.wordladder.guard.Budget;
import io.wordladder.index.Subgraph;
import io.wordladder.index.WordGraph;
import io.wordladder.words.Language;
import io.wordladder.words.Move;
import io.wordladder.words.Rules;
import java.util.BitSet;
import java.util.List;
import java.util.Set;
import java.util.function.IntPredicate;
import org.jspecify.annotations.Nullable;

/**
 * The words that a question is asked of: a dictionary, or else the caller's own list.
 *
 * @param words the caller's normalised words, in which blanks and duplicates do no harm
 */
public record WordList(@Nullable Dictionary dictionary, List<String> words, Language language) {
    public static WordList of(List<String> words, Language language) {
        return new WordList(null, words, language);
    }

    public static WordList of(Dictionary dictionary) {
        return new WordList(dictionary, List.of(), dictionary.language());
    }

    /**
     * The words that the rules allow. Of a caller's list, only the lengths that can be reached from the given words are
     * indexed.
     */
    Subgraph subgraph(Rules rules, List<String> lookedUp, Budget budget) {
        BitSet lengths = new BitSet();
        lookedUp.forEach(word -> lengths.set(language.length(word)));
        IntPredicate wanted = rules.moves().contains(Move.ADD_REMOVE) ? length -> true : lengths::get;
        return new Subgraph(graph(wanted, rules.moves(), budget), rules, budget);
    }

    WordGraph graph(IntPredicate lengths, Set<Move> moves, Budget budget) {
        return dictionary == null ? WordGraph.ofList(words, language, lengths, moves, budget) : dictionary.graph();
    }

    /** The dictionary's name, or null for a caller's list. */
    @Nullable
    String name() {
        return dictionary == null ? null : dictionary.name();
    }
}
