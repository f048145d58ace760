package peer;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/**
 * The best-known answer to the exercise: a BFS from both ends that tries a to z at each position, and strikes words
 * from a {@code HashSet} as it goes. It returns some shortest ladder, and does not normalise words or break ties.
 */
public final class HashSetSearch {
    private HashSetSearch() {}

    /** The path is empty if there is no ladder. */
    public static List<String> path(String begin, String target, List<String> words) {
        if (begin.equals(target)) {
            return List.of(begin);
        }
        Set<String> unseen = new HashSet<>(words);
        if (!unseen.remove(target)) {
            return List.of();
        }
        unseen.remove(begin);
        // For each word that a side has reached, the word from which it came.
        Map<String, String> previous = new HashMap<>();
        Set<String> near = Set.of(begin);
        Set<String> far = Set.of(target);
        while (!near.isEmpty()) {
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
                            return join(word, candidate, previous, begin);
                        }
                        if (unseen.remove(candidate)) {
                            previous.put(candidate, word);
                            next.add(candidate);
                        }
                    }
                    letters[position] = original;
                }
            }
            if (next.size() <= far.size()) {
                near = next;
            } else {
                near = far;
                far = next;
            }
        }
        return List.of();
    }

    /** The ladder through the two words at which the sides met. */
    private static List<String> join(String first, String second, Map<String, String> previous, String begin) {
        List<String> path = wayBack(first, previous);
        Collections.reverse(path);
        path.addAll(wayBack(second, previous));
        if (!path.get(0).equals(begin)) {
            Collections.reverse(path);
        }
        return path;
    }

    private static List<String> wayBack(String from, Map<String, String> previous) {
        List<String> way = new ArrayList<>();
        for (String word = from; word != null; word = previous.get(word)) {
            way.add(word);
        }
        return way;
    }
}
