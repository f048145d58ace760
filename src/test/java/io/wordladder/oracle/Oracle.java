package io.wordladder.oracle;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.wordladder.engine.model.Move;
import io.wordladder.engine.model.Rules;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** The right answers, by brute force: words compared in pairs, and every shortest ladder listed. */
public final class Oracle {

    /** UTF-8 keeps the order of code points. */
    public static final Comparator<String> BY_CODE_POINTS =
            Comparator.comparing(word -> word.getBytes(UTF_8), Arrays::compareUnsigned);

    private final Case question;
    private final Set<String> legal = new TreeSet<>(BY_CODE_POINTS);
    private final Map<String, List<String>> neighbors = new HashMap<>();

    public Oracle(Case question) {
        this.question = question;
        Stream.concat(question.words().stream(), Stream.of(question.begin()))
                .filter(word -> objection(word) == null)
                .forEach(legal::add);
    }

    /** The oracle for a dictionary. */
    public static Oracle of(String begin, String target, Map<String, Integer> rarities, Rules rules) {
        return new Oracle(new Case(
                begin,
                target,
                List.copyOf(rarities.keySet()),
                true,
                rarities,
                rules.moves(),
                rules.avoid(),
                rules.maxRarity()));
    }

    public static boolean oneMove(String first, String second, Set<Move> moves) {
        List<Integer> a = letters(first);
        List<Integer> b = letters(second);
        if (a.size() != b.size()) {
            return moves.contains(Move.ADD_REMOVE)
                    && (shortened(a).contains(b) || shortened(b).contains(a));
        }
        int differing = 0;
        for (int i = 0; i < a.size(); i++) {
            differing += a.get(i).equals(b.get(i)) ? 0 : 1;
        }
        if (differing > 1 && moves.contains(Move.ANAGRAM)) {
            Collections.sort(a);
            Collections.sort(b);
            return a.equals(b);
        }
        return differing == 1 && moves.contains(Move.CHANGE);
    }

    private static List<Integer> letters(String word) {
        List<Integer> letters = new ArrayList<>();
        for (int at = 0; at < word.length(); at = word.offsetByCodePoints(at, 1)) {
            letters.add(word.codePointAt(at));
        }
        return letters;
    }

    private static List<List<Integer>> shortened(List<Integer> letters) {
        List<List<Integer>> all = new ArrayList<>();
        for (int index = 0; index < letters.size(); index++) {
            all.add(new ArrayList<>(letters));
            all.get(index).remove(index);
        }
        return all;
    }

    /** The code of the mistake that using this word would be, or null. */
    public String objection(String word) {
        boolean listed = question.rarities().containsKey(word);
        if (word.equals(question.begin()) || (listed && word.equals(question.target()))) {
            return null;
        }
        if (!listed) {
            return "NOT_IN_WORDS";
        }
        if (question.avoid().contains(word)) {
            return "AVOIDED";
        }
        return rarity(word) > question.maxRarity() ? "TOO_RARE" : null;
    }

    public int rarity(String word) {
        return question.rarities().getOrDefault(word, 1);
    }

    public List<String> neighbors(String word) {
        return neighbors.computeIfAbsent(
                word,
                key -> legal.stream()
                        .filter(other -> oneMove(word, other, question.moves()))
                        .toList());
    }

    /** The words at each distance, up to the level of the target. */
    public List<List<String>> levels(String start) {
        List<List<String>> levels = new ArrayList<>();
        List<String> seen = new ArrayList<>();
        List<String> level = List.of(start);
        while (!level.isEmpty() && !seen.contains(question.target())) {
            levels.add(level);
            seen.addAll(level);
            level = level.stream()
                    .flatMap(word -> neighbors(word).stream())
                    .filter(word -> !seen.contains(word))
                    .distinct()
                    .sorted(BY_CODE_POINTS)
                    .toList();
        }
        return levels;
    }

    /** Every shortest ladder to the target, alphabetical. */
    public List<List<String>> ladders(String start) {
        List<List<String>> walks = List.of(List.of(start));
        for (List<String> level : levels(start).stream().skip(1).toList()) {
            walks = walks.stream()
                    .flatMap(walk -> neighbors(walk.get(walk.size() - 1)).stream()
                            .filter(level::contains)
                            .map(word -> Stream.concat(walk.stream(), Stream.of(word))
                                    .toList()))
                    .toList();
        }
        return walks.stream().filter(walk -> walk.contains(question.target())).toList();
    }

    /** The sort is stable, so ties stay alphabetical. */
    public List<String> best() {
        return ladders(question.begin()).stream()
                .sorted(Comparator.comparingInt(
                        ladder -> ladder.stream().mapToInt(this::rarity).sum()))
                .findFirst()
                .orElse(List.of());
    }

    /** The ladder with the fewest rare words. Each word's best ladder is improved until none changes. */
    public List<String> commonest(String start) {
        Comparator<List<String>> better = Comparator.<List<String>>comparingLong(
                        ladder -> inner(ladder).filter(rarity -> rarity == 5).count())
                .thenComparingLong(
                        ladder -> inner(ladder).filter(rarity -> rarity == 4).count())
                .thenComparingInt(List::size)
                .thenComparingInt(ladder -> inner(ladder).sum())
                .thenComparing(ladder -> ladder.toArray(String[]::new), (a, b) -> Arrays.compare(a, b, BY_CODE_POINTS));
        Map<String, List<String>> best = new HashMap<>(Map.of(start, List.of(start)));
        Deque<String> changed = new ArrayDeque<>(List.of(start));
        while (!changed.isEmpty()) {
            String word = changed.remove();
            for (String next : neighbors(word)) {
                List<String> ladder =
                        Stream.concat(best.get(word).stream(), Stream.of(next)).toList();
                if (!best.containsKey(next) || better.compare(ladder, best.get(next)) < 0) {
                    best.put(next, ladder);
                    changed.add(next);
                }
            }
        }
        return best.getOrDefault(question.target(), List.of());
    }

    private IntStream inner(List<String> ladder) {
        return ladder.stream()
                .limit(ladder.size() - 1)
                .skip(1)
                .mapToInt(word -> word.equals(question.begin()) ? 1 : rarity(word));
    }
}
