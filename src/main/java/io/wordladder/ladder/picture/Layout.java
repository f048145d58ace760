package io.wordladder.ladder.picture;

import io.wordladder.engine.model.Edge;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * Orders the words of each column so that few moves cross: each word is pulled to the mean height of
 * its neighbours, in sweeps from either side, and the best arrangement seen is kept.
 */
final class Layout {
    private static final int SWEEPS = 8;

    private final Map<String, List<String>> before = new HashMap<>();
    private final Map<String, List<String>> after = new HashMap<>();

    /** Each word's height, in rows from the picture's middle. */
    private final Map<String, Double> heights = new HashMap<>();

    private final List<List<String>> columns;

    Layout(List<List<String>> levels, List<Edge> edges) {
        for (Edge edge : edges) {
            before.computeIfAbsent(edge.to(), word -> new ArrayList<>()).add(edge.from());
            after.computeIfAbsent(edge.from(), word -> new ArrayList<>()).add(edge.to());
        }
        List<List<String>> current = new ArrayList<>(levels);
        current.forEach(this::place);
        List<List<String>> best = levels;
        long fewest = crossings(current);
        for (int sweep = 0; sweep < SWEEPS && fewest > 0; sweep++) {
            boolean rightwards = sweep % 2 == 0;
            for (int i = 1; i < current.size(); i++) {
                int column = rightwards ? i : current.size() - 1 - i;
                current.set(column, pulled(current.get(column), rightwards ? before : after));
                place(current.get(column));
            }
            long crossings = crossings(current);
            if (crossings < fewest) {
                fewest = crossings;
                best = List.copyOf(current);
            }
        }
        columns = best;
        columns.forEach(this::place);
    }

    List<List<String>> columns() {
        return columns;
    }

    double height(String word) {
        return heights.getOrDefault(word, 0.0);
    }

    /** The words from which a move leads to this one. */
    List<String> before(String word) {
        return before.getOrDefault(word, List.of());
    }

    /** The pairs of moves that cross, with the words where they are now placed. */
    private long crossings(List<List<String>> placed) {
        long crossings = 0;
        for (List<String> column : placed) {
            List<Double> startsAbove = new ArrayList<>();
            for (String word : column) {
                List<Double> starts = before(word).stream().map(this::height).toList();
                for (double start : starts) {
                    crossings +=
                            startsAbove.stream().filter(other -> other > start).count();
                }
                startsAbove.addAll(starts);
            }
        }
        return crossings;
    }

    private List<String> pulled(List<String> column, Map<String, List<String>> neighbors) {
        Map<String, Double> pull = new HashMap<>();
        for (String word : column) {
            List<String> pulling = neighbors.getOrDefault(word, List.of());
            pull.put(word, pulling.stream().mapToDouble(this::height).average().orElse(0));
        }
        return column.stream()
                .sorted(Comparator.comparingDouble(word -> pull.getOrDefault(word, 0.0)))
                .toList();
    }

    private void place(List<String> column) {
        for (int row = 0; row < column.size(); row++) {
            heights.put(column.get(row), row - (column.size() - 1) / 2.0);
        }
    }
}
