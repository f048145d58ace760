package io.wordladder.engine.draw;

import io.wordladder.engine.index.WordGraph;
import io.wordladder.engine.model.Budget;
import io.wordladder.engine.model.Ends;
import io.wordladder.engine.model.Move;
import io.wordladder.engine.model.Progress;
import io.wordladder.engine.model.PuzzleEnds;
import io.wordladder.engine.model.Rules;
import io.wordladder.engine.model.SeriesOrder;
import io.wordladder.engine.words.Language;
import io.wordladder.oracle.Lists;
import io.wordladder.oracle.Oracle;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** A small list, an order, and by brute force the par of every pair that the order allows. */
final class Sample {
    final Map<String, Integer> rarities = new TreeMap<>();
    final Set<String> goodEnds = new HashSet<>();
    final SeriesOrder order;
    final Map<Set<String>, Integer> parOfPair = new HashMap<>();
    private final Map<String, List<List<String>>> levelsThroughAnyWord = new HashMap<>();

    Sample(Random random) {
        this(random, List.of());
    }

    Sample(Random random, List<Ends> related) {
        for (int count = 20 + random.nextInt(30); rarities.size() < count; ) {
            rarities.put(word(random), 1 + random.nextInt(3));
        }
        List<String> words = List.copyOf(rarities.keySet());
        int share = random.nextInt(5);
        words.stream().filter(word -> random.nextInt(4) < share).forEach(goodEnds::add);
        int fixed = random.nextInt(5);
        order = new SeriesOrder(
                3,
                fixed == 0 ? word(random) : null,
                fixed == 1 ? words.get(random.nextInt(words.size())) : null,
                random.ints(1 + random.nextInt(3), 1, 6).boxed().toList(),
                List.of(0, 1, Integer.MAX_VALUE).get(random.nextInt(3)),
                new Rules(Set.of(Move.CHANGE), List.of(word(random), word(random)), 2 + random.nextInt(2), false),
                Stream.generate(() -> new Ends(word(random), word(random)))
                        .limit(40)
                        .toList(),
                random.nextInt(3) == 0 ? 2 : 1,
                "seed " + random.nextInt(),
                random.nextInt(4) > 0
                        ? List.of()
                        : Stream.generate(() -> word(random)).limit(60).toList(),
                related);
        List<String> common = words.stream()
                .filter(word -> rarities.get(word) <= order.rules().maxRarity())
                .toList();
        List<String> ends = (order.ends().isEmpty()
                        ? common.stream()
                                .filter(word -> !related.isEmpty()
                                        || goodEnds.contains(word)
                                        || common.stream().noneMatch(goodEnds::contains))
                        : words.stream().filter(order.ends()::contains))
                .filter(word -> !order.rules().avoid().contains(word))
                .toList();
        for (String first : order.fixedEnd() == null ? ends : List.of(order.fixedEnd())) {
            ends.stream()
                    .filter(end -> order.fixedEnd() == null ? end.compareTo(first) > 0 : !end.equals(first))
                    .forEach(end -> addIfFair(first, end));
        }
        order.skip().forEach(pair -> parOfPair.remove(unordered(pair)));
        if (!related.isEmpty()) {
            parOfPair
                    .keySet()
                    .retainAll(related.stream()
                            .filter(pair -> order.fixedEnd() == null
                                    || pair.begin().equals(order.begin())
                                    || pair.target().equals(order.target()))
                            .map(Sample::unordered)
                            .collect(Collectors.toSet()));
        }
    }

    private void addIfFair(String begin, String target) {
        Oracle drawable = Oracle.of(begin, target, rarities, order.rules());
        List<List<String>> levels = drawable.levels(begin);
        int par = levels.size() - 1;
        // No word is the target here, so the levels go on to the last word.
        List<List<String>> anyWord = levelsThroughAnyWord.computeIfAbsent(
                begin, start -> Oracle.of(start, "", rarities, Rules.CLASSIC).levels(start));
        boolean cannotBeBeaten = levels.get(par).contains(target)
                && par < anyWord.size()
                && anyWord.get(par).contains(target);
        if (cannotBeBeaten && (order.minWays() == 1 || drawable.ladders(begin).size() >= order.minWays())) {
            parOfPair.put(Set.of(begin, target), par);
        }
    }

    FairPairs fairPairs() {
        WordGraph graph = Lists.named(rarities.keySet(), Language.NONE, rarities::get);
        return new FairPairs(
                new EndChoice(graph, new PuzzleEnds(goodEnds, Map.of(), Set.of())), order, Budget.UNLIMITED);
    }

    Series series() {
        return new Series(fairPairs(), new Progress());
    }

    /** The par that the next puzzle must have, given the pairs that are left. */
    Optional<Integer> parAt(int place) {
        int due = order.steps().get(place % order.steps().size());
        return parOfPair.values().stream()
                .filter(par -> Math.abs(par - due) <= order.slack())
                .min(Comparator.<Integer>comparingInt(par -> Math.abs(par - due))
                        .thenComparingInt(par -> -par));
    }

    static String word(Random random) {
        return random.ints(3, 'a', 'f').mapToObj(Character::toString).collect(Collectors.joining());
    }

    static Set<String> unordered(Ends pair) {
        return new HashSet<>(List.of(pair.begin(), pair.target()));
    }
}
