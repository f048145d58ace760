package io.wordladder.bench;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Queue;
import java.util.Set;
import org.jgrapht.Graph;
import org.jgrapht.graph.DefaultEdge;
import org.jgrapht.graph.SimpleGraph;

/** The usual solutions, for words of a to z. They return only the steps, which is less than the service does. */
final class Peers {

    private Peers() {}

    static Graph<String, DefaultEdge> graph(List<String> words) {
        Graph<String, DefaultEdge> graph = new SimpleGraph<>(DefaultEdge.class);
        for (int i = 0; i < words.size(); i++) {
            graph.addVertex(words.get(i));
            for (String earlier : words.subList(0, i)) {
                if (differByOne(words.get(i), earlier)) {
                    graph.addEdge(earlier, words.get(i));
                }
            }
        }
        return graph;
    }

    /** The textbook BFS: tries 26 letters at each position, against a set made beforehand. */
    static int textbook(String begin, String target, Set<String> words) {
        Set<String> seen = new HashSet<>(List.of(begin));
        List<String> level = List.of(begin);
        for (int steps = 1; !level.isEmpty(); steps++) {
            List<String> next = new ArrayList<>();
            for (String word : level) {
                char[] letters = word.toCharArray();
                for (int position = 0; position < letters.length; position++) {
                    char original = letters[position];
                    for (char letter = 'a'; letter <= 'z'; letter++) {
                        if (letter == original) {
                            continue;
                        }
                        letters[position] = letter;
                        String candidate = new String(letters);
                        if (words.contains(candidate) && seen.add(candidate)) {
                            if (candidate.equals(target)) {
                                return steps;
                            }
                            next.add(candidate);
                        }
                    }
                    letters[position] = original;
                }
            }
            level = next;
        }
        return 0;
    }

    /** The best-known answer to LeetCode 127: 26 letters from both ends, striking words from the set as it goes. */
    static int bidirectional(String begin, String target, List<String> words) {
        Set<String> unseen = new HashSet<>(words);
        if (!unseen.remove(target)) {
            return 0;
        }
        unseen.remove(begin);
        Set<String> near = Set.of(begin);
        Set<String> far = Set.of(target);
        for (int steps = 1; !near.isEmpty(); steps++) {
            Set<String> next = new HashSet<>();
            for (String word : near) {
                char[] letters = word.toCharArray();
                for (int position = 0; position < letters.length; position++) {
                    char original = letters[position];
                    for (char letter = 'a'; letter <= 'z'; letter++) {
                        if (letter == original) {
                            continue;
                        }
                        letters[position] = letter;
                        String candidate = new String(letters);
                        if (far.contains(candidate)) {
                            return steps;
                        }
                        if (unseen.remove(candidate)) {
                            next.add(candidate);
                        }
                    }
                    letters[position] = original;
                }
            }
            near = next.size() <= far.size() ? next : far;
            far = next.size() <= far.size() ? far : next;
        }
        return 0;
    }

    /** The BFS of the tutorials: scans the list for each word that leaves the queue. */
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
