package io.wordladder.engine;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;

/**
 * The words on shortest ladders, and the moves from each level to the next. Words are nodes, numbered
 * level by level and alphabetically within a level. The words of one group share one array of next
 * nodes, so memory stays linear even where the moves are too many to list.
 */
public final class LadderGraph {

    /** One move along a shortest ladder. */
    public record Edge(String from, String to) {}

    private static final int BYTES_PER_NODE = 130;

    final Budget budget;

    private final List<String> words = new ArrayList<>();

    /** The first node of each level, and last the number of nodes. */
    private final IntList levelStarts = new IntList();

    /** For each node, the nodes that may follow it, in arrays that never overlap. */
    private final List<List<int[]>> forks = new ArrayList<>();

    LadderGraph(Maze maze, List<Rung> rungs) {
        budget = maze.budget;
        budget.reserve((long) BYTES_PER_NODE * rungs.size());
        List<Rung> ordered = new ArrayList<>(rungs);
        ordered.sort(Comparator.<Rung>comparingInt(rung -> -rung.stepsLeft)
                .thenComparing(rung -> maze.word(rung.word), Words.ALPHABETICAL));
        try (Workspace workspace = maze.workspace()) {
            for (int node = 0; node < ordered.size(); node++) {
                Rung rung = ordered.get(node);
                if (node == 0 || rung.stepsLeft != ordered.get(node - 1).stepsLeft) {
                    levelStarts.add(node);
                }
                workspace.marks.put(rung.word, node + 1);
                words.add(maze.word(rung.word));
                forks.add(new ArrayList<>(1));
            }
            levelStarts.add(ordered.size());
            for (int level = 0; level < levelCount() - 1; level++) {
                for (int node = levelStart(level); node < levelStart(level + 1); node++) {
                    link(maze, workspace, ordered.get(node).word, level);
                }
            }
        }
    }

    /** A group lies within two adjacent levels, so opening it once, from the first, finds all its moves. */
    private void link(Maze maze, Workspace workspace, int word, int level) {
        // A word's mark is its node, plus 1.
        Marks nodes = workspace.marks;
        IntList members = workspace.neighbors;
        IntList unshared = new IntList();
        maze.forEachGroup(word, workspace.opened, members, () -> {
            int[] onward = nodesOnLevel(members, nodes, level + 1);
            if (onward.length == 0) {
                return;
            }
            int[] sharing = nodesOnLevel(members, nodes, level);
            if (sharing.length == 1) {
                unshared.addAll(onward);
            } else {
                addFork(onward, sharing);
            }
        });
        members.clear();
        maze.addUngrouped(word, members);
        budget.spend(Long.SIZE + members.size);
        unshared.addAll(nodesOnLevel(members, nodes, level + 1));
        if (unshared.size > 0) {
            addFork(unshared.toArray(), nodes.get(word) - 1);
        }
    }

    private void addFork(int[] onward, int... sharing) {
        budget.reserve(16 + 4L * onward.length + 8L * sharing.length);
        for (int node : sharing) {
            forks.get(node).add(onward);
        }
    }

    private int[] nodesOnLevel(IntList members, Marks nodes, int level) {
        int[] found = new int[members.size];
        int count = 0;
        for (int i = 0; i < members.size; i++) {
            int node = nodes.get(members.items[i]) - 1;
            if (node >= levelStart(level) && node < levelStart(level + 1)) {
                found[count++] = node;
            }
        }
        return Arrays.copyOf(found, count);
    }

    /** The words at each distance from begin, alphabetical. */
    public List<List<String>> levels() {
        List<List<String>> levels = new ArrayList<>();
        for (int level = 0; level < levelCount(); level++) {
            levels.add(List.copyOf(words.subList(levelStart(level), levelStart(level + 1))));
        }
        return levels;
    }

    /** The words in {@link #levels} and {@link #edges} together, counted without listing them. */
    public long wordsWithEdgeEnds() {
        long edges = forks.stream()
                .flatMap(List::stream)
                .mapToLong(fork -> fork.length)
                .sum();
        return words.size() + 2 * edges;
    }

    /** Sorted by {@code from}, then {@code to}. There can be as many as the square of the words. */
    public List<Edge> edges() {
        List<Edge> edges = new ArrayList<>();
        for (int node = 0; node < words.size(); node++) {
            for (int next : successors(node)) {
                edges.add(new Edge(word(node), word(next)));
            }
        }
        edges.sort(Comparator.comparing(Edge::from, Words.ALPHABETICAL));
        return edges;
    }

    int levelCount() {
        return levelStarts.size - 1;
    }

    int levelStart(int level) {
        return levelStarts.items[level];
    }

    String word(int node) {
        return words.get(node);
    }

    List<int[]> forks(int node) {
        return forks.get(node);
    }

    /** Alphabetical. */
    int[] successors(int node) {
        IntList all = new IntList();
        forks(node).forEach(all::addAll);
        budget.spend(all.size);
        int[] successors = all.toArray();
        Arrays.sort(successors);
        return successors;
    }
}
