package io.wordladder.bench;

import io.wordladder.engine.model.Move;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Queue;
import java.util.Set;
import org.jgrapht.Graph;
import org.jgrapht.graph.DefaultEdge;
import org.jgrapht.graph.SimpleGraph;

/** The usual solutions, for words of a to z. Another is {@link peer.HashSetSearch}. */
final class Peers {

    private Peers() {}

    /** Finds the moves by trying every letter, so it shares nothing with the service's index. */
    static Graph<String, DefaultEdge> graph(List<String> words, Set<Move> moves) {
        Graph<String, DefaultEdge> graph = new SimpleGraph<>(DefaultEdge.class);
        Map<String, String> earlier = new HashMap<>();
        Map<String, List<String>> anagrams = new HashMap<>();
        for (String word :
                words.stream().sorted(Comparator.comparingInt(String::length)).toList()) {
            List<String> near = new ArrayList<>();
            for (int i = 0; i < word.length(); i++) {
                for (char letter = 'a'; letter <= 'z'; letter++) {
                    near.add(word.substring(0, i) + letter + word.substring(i + 1));
                }
                if (moves.contains(Move.ADD_REMOVE)) {
                    near.add(word.substring(0, i) + word.substring(i + 1));
                }
            }
            if (moves.contains(Move.ANAGRAM)) {
                String letters = Arrays.toString(word.chars().sorted().toArray());
                List<String> same = anagrams.computeIfAbsent(letters, key -> new ArrayList<>());
                near.addAll(same);
                same.add(word);
            }
            graph.addVertex(word);
            // An edge holds the vertex's own string, whose hash is known and which is equal at a glance.
            near.stream()
                    .map(earlier::get)
                    .filter(Objects::nonNull)
                    .sorted()
                    .forEach(other -> graph.addEdge(other, word));
            earlier.put(word, word);
        }
        return graph;
    }

    /** The BFS of the tutorials: scans the list for each word that leaves the queue. It returns only the steps. */
    static int scanning(String begin, String target, List<String> list) {
        record Reached(String word, int steps) {}
        String[] words = list.toArray(String[]::new);
        boolean[] seen = new boolean[words.length];
        Queue<Reached> queue = new ArrayDeque<>(List.of(new Reached(begin, 0)));
        while (!queue.isEmpty()) {
            Reached reached = queue.remove();
            for (int i = 0; i < words.length; i++) {
                if (!seen[i] && differByOne(reached.word(), words[i])) {
                    if (words[i].equals(target)) {
                        return reached.steps() + 1;
                    }
                    seen[i] = true;
                    queue.add(new Reached(words[i], reached.steps() + 1));
                }
            }
        }
        return 0;
    }

    private static boolean differByOne(String a, String b) {
        int differing = 0;
        for (int i = 0; i < a.length() && differing < 2; i++) {
            if (a.charAt(i) != b.charAt(i)) {
                differing++;
            }
        }
        return differing == 1;
    }
}
