package io.wordladder.service.question;

import io.wordladder.dictionary.Dictionary;
import io.wordladder.guard.Budget;
import io.wordladder.index.OwnListGraph;
import io.wordladder.index.Subgraph;
import io.wordladder.index.WordGraph;
import io.wordladder.words.Language;
import io.wordladder.words.Move;
import io.wordladder.words.Rules;
import io.wordladder.words.WordList;
import java.util.BitSet;
import java.util.List;
import java.util.Set;
import java.util.function.IntPredicate;
import org.jspecify.annotations.Nullable;

/** The words that a question is about: the caller's own list, or a dictionary. */
public sealed interface WordSource {
    /** The dictionary's name, or null for the caller's own list. */
    @Nullable
    String name();

    Language language();

    /** A graph that has at least these lengths and moves. */
    WordGraph graph(IntPredicate lengths, Set<Move> moves, Budget budget);

    /** The words that the rules allow, as far as they can be reached from the given ones. */
    default Subgraph subgraph(Rules rules, List<String> starts, Budget budget) {
        BitSet lengths = new BitSet();
        starts.forEach(word -> lengths.set(language().length(word)));
        IntPredicate reachable = rules.moves().contains(Move.ADD_REMOVE) ? length -> true : lengths::get;
        return new Subgraph(graph(reachable, rules.moves(), budget), rules, budget);
    }

    /** A list that came with the request. It is indexed each time that a graph is asked for. */
    record Own(WordList words) implements WordSource {
        @Override
        public @Nullable String name() {
            return null;
        }

        @Override
        public Language language() {
            return words.language();
        }

        @Override
        public WordGraph graph(IntPredicate lengths, Set<Move> moves, Budget budget) {
            return new OwnListGraph(words, lengths, moves, budget);
        }
    }

    /** A list that the service holds, and has indexed already. */
    record Named(Dictionary dictionary) implements WordSource {
        @Override
        public String name() {
            return dictionary.name();
        }

        @Override
        public Language language() {
            return dictionary.language();
        }

        @Override
        public WordGraph graph(IntPredicate lengths, Set<Move> moves, Budget budget) {
            return dictionary.graph();
        }
    }
}
