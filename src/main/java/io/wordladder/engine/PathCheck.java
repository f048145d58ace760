package io.wordladder.engine;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The verdict on a player's words so far.
 *
 * @param mistake the first one, if any
 * @param steps the legal moves before it
 * @param shortest the ladders from begin
 * @param remaining the ladders from the last legal word
 */
public record PathCheck(@Nullable Mistake mistake, int steps, ShortestLadders shortest, ShortestLadders remaining) {

    /** In the order in which they are tested. */
    public enum Fault {
        WRONG_START,
        NOT_IN_WORDS,
        AVOIDED,
        TOO_RARE,
        NOT_ONE_MOVE
    }

    public record Mistake(int index, String word, Fault fault) {}

    /** The maze's graph must index the lengths of the path's words. */
    public static PathCheck of(Maze maze, List<String> path) {
        Mistake mistake = firstMistake(maze, path);
        int steps = Math.max(0, (mistake == null ? path.size() : mistake.index()) - 1);
        ShortestLadders shortest = new ShortestLadders(maze);
        ShortestLadders remaining = steps == 0 ? shortest : new ShortestLadders(maze, maze.number(path.get(steps)));
        return new PathCheck(mistake, steps, shortest, remaining);
    }

    public boolean solved() {
        return mistake == null && remaining.found() && remaining.steps() == 0;
    }

    /** Every next word on a shortest way from the last legal word: commonest first, then alphabetical. */
    public List<String> hints() {
        return remaining.nextWords();
    }

    private static @Nullable Mistake firstMistake(Maze maze, List<String> path) {
        if (!path.get(0).equals(maze.begin())) {
            return new Mistake(0, path.get(0), Fault.WRONG_START);
        }
        for (int index = 1; index < path.size(); index++) {
            Fault fault = fault(maze, path.get(index - 1), path.get(index));
            if (fault != null) {
                return new Mistake(index, path.get(index), fault);
            }
        }
        return null;
    }

    private static @Nullable Fault fault(Maze maze, String previous, String word) {
        int number = maze.number(word);
        if (number == WordGraph.NONE) {
            return Fault.NOT_IN_WORDS;
        }
        if (!maze.isEnd(number) && maze.rules.avoids(number)) {
            return Fault.AVOIDED;
        }
        if (!maze.isEnd(number) && maze.rules.isTooRare(number)) {
            return Fault.TOO_RARE;
        }
        return maze.rules.moves.stream().anyMatch(move -> move.joins(previous, word)) ? null : Fault.NOT_ONE_MOVE;
    }
}
