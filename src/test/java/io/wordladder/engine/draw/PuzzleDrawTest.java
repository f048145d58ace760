package io.wordladder.engine.draw;

import static org.assertj.core.api.Assertions.assertThat;

import io.wordladder.engine.index.WordGraph;
import io.wordladder.engine.model.Budget;
import io.wordladder.engine.model.Puzzle;
import io.wordladder.engine.model.PuzzleEnds;
import io.wordladder.engine.model.PuzzleOrder;
import io.wordladder.engine.model.Rules;
import io.wordladder.engine.words.Language;
import io.wordladder.oracle.Lists;
import io.wordladder.oracle.Oracle;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import net.jqwik.api.EdgeCasesMode;
import net.jqwik.api.Example;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.statistics.Statistics;

class PuzzleDrawTest {

    @Property(seed = "10", tries = 150, edgeCases = EdgeCasesMode.NONE)
    void drawsAGoodPuzzleIfThereIsOneAndElseAFairOne(@ForAll long seed) {
        Random random = new Random(seed);
        Map<String, Integer> rarities = new TreeMap<>();
        for (int i = 0; i < 30; i++) {
            rarities.put(word(random, i < 26 ? 3 : 2), 1 + random.nextInt(3));
        }
        int fixed = random.nextInt(4);
        String end = word(random, 3);
        PuzzleOrder order = new PuzzleOrder(
                3,
                2 + random.nextInt(3),
                1 + random.nextInt(3),
                "" + seed,
                fixed == 0 ? end : null,
                fixed == 1 ? end : null,
                false,
                List.of());
        List<List<String>> fair = fairPuzzles(rarities, order);
        List<List<String>> good =
                fair.stream().filter(path -> isGood(path, rarities, order)).toList();

        Optional<List<String>> drawn =
                draw(Lists.named(List.copyOf(rarities.keySet()), Language.NONE, rarities::get), order);

        assertThat(drawn.isPresent()).isEqualTo(!fair.isEmpty());
        drawn.ifPresent(path -> assertThat(path).isIn(good.isEmpty() ? fair : good));
        Statistics.collect(fair.isEmpty() ? "none" : good.isEmpty() ? "fair" : "good");
        Statistics.coverage(coverage -> List.of("none", "fair", "good")
                .forEach(kind -> coverage.check(kind).percentage(share -> share > 6)));
    }

    /** A star's middle has five puzzles and each point has one, so a draw by first word would be lopsided. */
    @Example
    void everyPuzzleHasTheSameChance() {
        WordGraph star =
                Lists.named(List.of("aaaaa", "aaaab", "aaaba", "aabaa", "abaaa", "baaaa"), Language.NONE, word -> 1);

        Map<List<String>, Long> draws = IntStream.range(0, 2_000)
                .mapToObj(seed -> draw(star, new PuzzleOrder(5, 1, 3, "" + seed, null, null, false, List.of()))
                        .orElseThrow())
                .collect(Collectors.groupingBy(path -> path, Collectors.counting()));

        assertThat(draws.values())
                .hasSize(10)
                .allSatisfy(count -> assertThat(count).isBetween(150L, 250L));
    }

    private static Optional<List<String>> draw(WordGraph graph, PuzzleOrder order) {
        return new PuzzleDraw(new EndChoice(graph, PuzzleEnds.UNMARKED), order, Budget.UNLIMITED)
                .draw()
                .map(Puzzle::path);
    }

    private static String word(Random random, int length) {
        return random.ints(length, 0, 4)
                .mapToObj(i -> "ades".substring(i, i + 1))
                .collect(Collectors.joining());
    }

    private static List<List<String>> fairPuzzles(Map<String, Integer> rarities, PuzzleOrder order) {
        List<String> ends = rarities.keySet().stream()
                .filter(word -> word.length() == 3 && rarities.get(word) <= order.maxRarity())
                .toList();
        List<List<String>> fair = new ArrayList<>();
        for (String begin : order.begin() == null ? ends : List.of(order.begin())) {
            for (String target : order.target() == null ? ends : List.of(order.target())) {
                List<String> path = Oracle.of(begin, target, rarities, Rules.CLASSIC.withMaxRarity(order.maxRarity()))
                        .best();
                if (path.size() == order.steps() + 1
                        && Oracle.of(begin, target, rarities, Rules.CLASSIC)
                                        .best()
                                        .size()
                                == path.size()) {
                    fair.add(path);
                }
            }
        }
        return fair;
    }

    private static boolean isGood(List<String> path, Map<String, Integer> rarities, PuzzleOrder order) {
        String begin = path.get(0);
        String target = path.get(order.steps());
        long differing = IntStream.range(0, 3)
                .filter(i -> begin.charAt(i) != target.charAt(i))
                .count();
        return order.steps() > differing
                && (order.begin() != null || isGoodEnd(begin, rarities))
                && (order.target() != null || isGoodEnd(target, rarities));
    }

    private static boolean isGoodEnd(String end, Map<String, Integer> rarities) {
        return rarities.get(end) <= 2 && rarities.keySet().stream().noneMatch(stem -> end.matches(stem + "e?[sd]"));
    }
}
