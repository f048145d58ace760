package io.wordladder.engine;

import io.wordladder.engine.draw.EndChoice;
import io.wordladder.engine.index.DictionaryGraph;
import io.wordladder.engine.index.OwnListGraph;
import io.wordladder.engine.index.WordGraph;
import io.wordladder.engine.model.Budget;
import io.wordladder.engine.model.Move;
import io.wordladder.engine.model.PuzzleEnds;
import io.wordladder.engine.words.Language;
import io.wordladder.engine.words.WordList;
import java.util.Set;
import java.util.function.IntPredicate;
import org.jspecify.annotations.Nullable;

/** Where a {@link Lexicon} gets its graph. */
sealed interface Index {
    Language language();

    /** A graph that has at least these lengths of word and these moves. */
    WordGraph graph(IntPredicate lengths, Set<Move> moves);

    EndChoice endChoice(WordGraph graph);

    /** A list that has been indexed whole. */
    record Complete(DictionaryGraph whole, EndChoice ends) implements Index {
        @Override
        public Language language() {
            return whole.language();
        }

        @Override
        public WordGraph graph(IntPredicate lengths, Set<Move> moves) {
            return whole;
        }

        @Override
        public EndChoice endChoice(WordGraph graph) {
            return ends;
        }
    }

    /** A list that is indexed only as far as it is needed. The last graph serves again if it has all that is wanted. */
    final class OnDemand implements Index {
        private final WordList words;
        private final Budget budget;
        private @Nullable OwnListGraph last;

        OnDemand(WordList words, Budget budget) {
            this.words = words;
            this.budget = budget;
        }

        @Override
        public Language language() {
            return words.language();
        }

        @Override
        public WordGraph graph(IntPredicate lengths, Set<Move> moves) {
            if (last == null || !last.covers(lengths, moves)) {
                last = new OwnListGraph(words, lengths, moves, budget);
            }
            return last;
        }

        @Override
        public EndChoice endChoice(WordGraph graph) {
            return new EndChoice(graph, PuzzleEnds.UNMARKED);
        }
    }
}
