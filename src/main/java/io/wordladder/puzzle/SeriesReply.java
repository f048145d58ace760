package io.wordladder.puzzle;

import io.wordladder.dictionary.Clues;
import io.wordladder.dictionary.Unused;
import io.wordladder.engine.model.HeapSize;
import io.wordladder.engine.model.Puzzle;
import io.wordladder.puzzle.PuzzleQuestions.SeriesQuestion;
import io.wordladder.web.admission.ReplySize;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * One page of a series of puzzles.
 *
 * @param puzzles The puzzles from `offset` on. No pair comes twice in a series.
 * @param exhausted Whether the series ended before the page was full.
 * @param seed The seed that gives this series again. It is empty for `pairs`, which need none.
 * @param dictionary The named list that gave the puzzles; left out for your own list.
 * @param detail With `exhausted`: why the series ended, in one sentence for a person.
 * @param unused With `pairs` or `ends`: each one that was passed over, and why.
 */
public record SeriesReply(
        List<SeriesPuzzle> puzzles,
        boolean exhausted,
        String seed,
        @Nullable String dictionary,
        @Nullable String detail,
        @Nullable List<Unused> unused) {
    /** A puzzle's record, its list and its map, all empty. */
    private static final int BYTES_PER_PUZZLE = 250;

    static SeriesReply of(
            SeriesQuestion question, List<Puzzle> page, @Nullable String whyEnded, @Nullable List<Unused> unused) {
        List<SeriesPuzzle> puzzles = new ArrayList<>();
        for (Puzzle puzzle : page) {
            SeriesPuzzle withClues = SeriesPuzzle.of(puzzle, question.list().clues());
            question.budget().replySize().addClues(withClues.clues().size());
            puzzles.add(withClues);
        }
        return new SeriesReply(
                List.copyOf(puzzles),
                whyEnded != null,
                question.seed().text(),
                question.list().name(),
                whyEnded,
                unused);
    }

    /** About how much heap it holds. The texts of its puzzles' words and clues belong to the dictionary. */
    long bytes() {
        long bytes = HeapSize.ofText(seed) + HeapSize.ofText(detail);
        for (SeriesPuzzle puzzle : puzzles) {
            bytes += BYTES_PER_PUZZLE + HeapSize.ofText(puzzle.count()) + HeapSize.ofText(puzzle.ways());
            bytes += (long) (HeapSize.LIST_ENTRY + 2 * HeapSize.HASH_ENTRY)
                    * puzzle.path().size();
        }
        for (Unused note : Objects.requireNonNullElse(unused, List.<Unused>of())) {
            bytes += ReplySize.bytesOfNote(note.words(), note.detail());
        }
        return bytes;
    }

    /**
     * A puzzle of a series, with its solution.
     *
     * @param begin The first word.
     * @param target The last word.
     * @param steps The moves in `path`. Unless `shortestSteps` is there, this is par: the fewest through any listed
     *     words.
     * @param shortestSteps For one of your `pairs` that other words solve in fewer moves than `path` has: the true par.
     * @param path A solution in words that may be drawn. Keep it from the player.
     * @param count The number of shortest solutions over the whole list, in decimal.
     * @param ways The number of solutions that are as short as `path` and keep to `maxRarity` and `avoid`, in decimal.
     * @param clues The clue of each word of `path` that has one.
     */
    public record SeriesPuzzle(
            String begin,
            String target,
            int steps,
            @Nullable Integer shortestSteps,
            List<String> path,
            String count,
            String ways,
            Map<String, String> clues) {
        static SeriesPuzzle of(Puzzle puzzle, Clues clues) {
            return new SeriesPuzzle(
                    puzzle.begin(),
                    puzzle.target(),
                    puzzle.steps(),
                    puzzle.par() < puzzle.steps() ? puzzle.par() : null,
                    puzzle.path(),
                    puzzle.count().toString(),
                    puzzle.ways().toString(),
                    clues.of(puzzle.path()));
        }
    }
}
