package io.wordladder.service;

import io.wordladder.dictionary.Dictionary;
import io.wordladder.dictionary.FurthestPair;
import io.wordladder.dictionary.LengthStatistics;
import io.wordladder.guard.HeapSize;
import io.wordladder.puzzle.PuzzleDraw.PuzzleOrder;
import io.wordladder.puzzle.Series;
import io.wordladder.puzzle.SeriesOrder;
import io.wordladder.service.DictionaryReplies.PuzzleReply;
import io.wordladder.service.question.Question;
import io.wordladder.words.Ends;
import java.util.List;
import java.util.Optional;

/** The questions whose answers the {@link AnswerCache} keeps, and how much heap each takes. */
final class CacheKeys {
    /** A puzzle's record and its counts, without its path. */
    private static final int BYTES_PER_PUZZLE = 400;

    private static final int BYTES_PER_PAIR = HeapSize.SMALL_OBJECT + HeapSize.LIST_ENTRY;

    private CacheKeys() {}

    record Statistics(Dictionary dictionary, int length) implements AnswerCache.Key<LengthStatistics> {}

    record Longest(Question.Longest question) implements AnswerCache.Key<Optional<FurthestPair>> {}

    /** Its answer is empty if there is no such puzzle. */
    record SinglePuzzle(Question.Draw question) implements AnswerCache.Key<Optional<PuzzleReply>> {
        @Override
        public long bytes() {
            PuzzleOrder order = question.order();
            return HeapSize.ofText(order.seed()) + HeapSize.ofText(order.begin()) + HeapSize.ofText(order.target());
        }

        @Override
        public long bytesOf(Optional<PuzzleReply> answer) {
            return answer.map(puzzle -> bytesOfPuzzle(puzzle.path())).orElse(0L);
        }
    }

    record Page(Question.SeriesPage question) implements AnswerCache.Key<SeriesReply> {
        @Override
        public long bytes() {
            return bytesOfOrder(question.order()) + HeapSize.ofTexts(question.veto());
        }

        @Override
        public long bytesOf(SeriesReply answer) {
            return answer.puzzles().stream()
                    .mapToLong(puzzle -> bytesOfPuzzle(puzzle.path()))
                    .sum();
        }
    }

    /** Its answer is as much of a series as any request has drawn. */
    record Progress(Dictionary dictionary, SeriesOrder order, List<String> veto)
            implements AnswerCache.Key<Series.Drawn> {
        @Override
        public long bytes() {
            return bytesOfOrder(order) + HeapSize.ofTexts(veto);
        }

        @Override
        public long bytesOf(Series.Drawn answer) {
            return (long) BYTES_PER_PAIR * answer.pairs().size();
        }
    }

    private static long bytesOfPuzzle(List<String> path) {
        return BYTES_PER_PUZZLE + (long) HeapSize.LIST_ENTRY * path.size();
    }

    private static long bytesOfOrder(SeriesOrder order) {
        long bytes = HeapSize.ofText(order.seed())
                + HeapSize.ofText(order.fixedEnd())
                + HeapSize.ofTexts(order.rules().avoid())
                + HeapSize.ofTexts(order.ends());
        for (Ends pair : order.skip()) {
            bytes += BYTES_PER_PAIR + HeapSize.ofText(pair.begin()) + HeapSize.ofText(pair.target());
        }
        return bytes
                + (long) (HeapSize.LIST_ENTRY + HeapSize.SMALL_OBJECT)
                        * order.steps().size();
    }
}
