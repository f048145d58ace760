package io.wordladder.engine;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * All shortest ladders of a maze. Making one runs the search, in time linear in the letters of the words
 * that it reaches; each question after that is a short pass over the result.
 */
public final class ShortestLadders {

    /** Why there is no ladder. */
    public enum Reason {
        TARGET_NOT_IN_WORDS,
        NOT_CONNECTED
    }

    private final Maze maze;

    /** From the target back to the first word. */
    private final List<Rung> rungs;

    public ShortestLadders(Maze maze) {
        this(maze, maze.begin);
    }

    /** The ladders from any word of the maze to its target. */
    ShortestLadders(Maze maze, int start) {
        this.maze = maze;
        rungs = Search.run(maze, start);
    }

    public boolean found() {
        return !rungs.isEmpty();
    }

    /** Null if there is a ladder. */
    public @Nullable Reason reason() {
        if (found()) {
            return null;
        }
        return maze.hasTarget() ? Reason.NOT_CONNECTED : Reason.TARGET_NOT_IN_WORDS;
    }

    /** 0 if there is no ladder. */
    public int steps() {
        Rung first = first();
        return first == null ? 0 : first.stepsLeft;
    }

    /** The ladder whose rarities have the least sum, and then the alphabetically first; empty if none. */
    public List<String> path() {
        List<String> path = new ArrayList<>(steps() + 1);
        for (Rung rung = first(); rung != null; rung = rung.next) {
            path.add(maze.word(rung.word));
        }
        return path;
    }

    /** The words between the ends of {@link #path} that have at least this rarity, in its order. */
    public List<String> rareWords(int leastRarity) {
        List<String> rare = new ArrayList<>();
        for (Rung rung = first(); rung != null; rung = rung.next) {
            if (!maze.isEnd(rung.word) && maze.rarity(rung.word) >= leastRarity) {
                rare.add(maze.word(rung.word));
            }
        }
        return rare;
    }

    /** Every word and move of these ladders. */
    public LadderGraph graph() {
        return new LadderGraph(maze, rungs);
    }

    /** The second words of these ladders: commonest first, then alphabetical. */
    List<String> nextWords() {
        int stepsLeft = steps() - 1;
        return rungs.stream()
                .filter(rung -> rung.stepsLeft == stepsLeft)
                .map(rung -> rung.word)
                .sorted(Comparator.comparingInt(maze::rarity).thenComparing(maze::word, Words.ALPHABETICAL))
                .map(maze::word)
                .toList();
    }

    private @Nullable Rung first() {
        return found() ? rungs.get(rungs.size() - 1) : null;
    }
}
