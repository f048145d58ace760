package io.wordladder.engine;

import java.util.ArrayList;
import java.util.List;

/** The words at each distance from a maze's begin: one side of the search, with nothing to meet. */
public final class Rings {

    private Rings() {}

    /** Ring 0 is begin alone. They end at {@code maxSteps}, or where no word is left. Each is in no set order. */
    public static List<List<String>> around(Maze maze, int maxSteps) {
        List<List<String>> rings = new ArrayList<>();
        try (Workspace workspace = maze.workspace()) {
            Frontier frontier = new Frontier(maze, workspace, Frontier.FORWARD, maze.begin);
            IntList noMeetings = new IntList();
            while (frontier.levelSize() > 0) {
                rings.add(maze.words(workspace.marks.words, frontier.levelStart));
                if (frontier.depth == maxSteps) {
                    break;
                }
                frontier.grow(noMeetings);
            }
        }
        return rings;
    }
}
