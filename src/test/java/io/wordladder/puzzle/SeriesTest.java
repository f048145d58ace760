package io.wordladder.puzzle;

import static org.assertj.core.api.Assertions.assertThat;

import io.wordladder.guard.Budget;
import io.wordladder.index.DictionaryGraph;
import io.wordladder.index.WordGraph;
import io.wordladder.oracle.Allocation;
import io.wordladder.oracle.Effort;
import io.wordladder.oracle.Lists;
import io.wordladder.oracle.Oracle;
import io.wordladder.words.Ends;
import io.wordladder.words.Language;
import io.wordladder.words.Move;
import io.wordladder.words.Rules;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Random;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import net.jqwik.api.Example;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.statistics.Statistics;

class SeriesTest {
    /** A small list, an order, and by brute force the par of every pair that the order allows. */
    private static final class Sample {
        final Map<String, Integer> rarities = new TreeMap<>();
        final Set<String> goodEnds = new HashSet<>();
        final SeriesOrder order;
        final Map<Set<String>, Integer> parOfPair = new HashMap<>();

        Sample(Random random) {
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
                    new Rules(Set.of(Move.CHANGE), List.of(word(random), word(random)), 2 + random.nextInt(2)),
                    Stream.generate(() -> new Ends(word(random), word(random)))
                            .limit(40)
                            .toList(),
                    random.nextInt(3) == 0 ? 2 : 1,
                    "seed " + random.nextInt());
            List<String> common = words.stream()
                    .filter(word -> rarities.get(word) <= order.rules().maxRarity())
                    .toList();
            List<String> ends = common.stream()
                    .filter(word -> goodEnds.contains(word) || common.stream().noneMatch(goodEnds::contains))
                    .filter(word -> !order.rules().avoid().contains(word))
                    .toList();
            for (String first : order.fixedEnd() == null ? ends : List.of(order.fixedEnd())) {
                ends.stream()
                        .filter(end -> order.fixedEnd() == null ? end.compareTo(first) > 0 : !end.equals(first))
                        .forEach(end -> addIfFair(first, end));
            }
            order.skip().forEach(pair -> parOfPair.remove(unordered(pair)));
        }

        private void addIfFair(String begin, String target) {
            List<List<String>> ways =
                    Oracle.of(begin, target, rarities, order.rules()).ladders(begin);
            if (ways.size() >= order.minWays()
                    && ways.get(0).size()
                            == Oracle.of(begin, target, rarities, Rules.CLASSIC)
                                    .best()
                                    .size()) {
                parOfPair.put(Set.of(begin, target), ways.get(0).size() - 1);
            }
        }

        Series series() {
            WordGraph graph = DictionaryGraph.of(List.copyOf(rarities.keySet()), Language.NONE, rarities::get);
            return new Series(
                    graph,
                    new EndChoice(word -> goodEnds.contains(graph.word(word)), word -> false),
                    order,
                    Budget.UNLIMITED);
        }

        /** The par that the next puzzle must have, given the pairs that are left. */
        Optional<Integer> parAt(int place) {
            int due = order.steps().get(place % order.steps().size());
            return parOfPair.values().stream()
                    .filter(par -> Math.abs(par - due) <= order.slack())
                    .min(Comparator.<Integer>comparingInt(par -> Math.abs(par - due))
                            .thenComparingInt(par -> -par));
        }
    }

    @Property(seed = "15", tries = 120)
    void drawsEveryFairPairOnceAndRestsItsEnds(@ForAll long seed) {
        Sample sample = new Sample(new Random(seed));
        SeriesOrder order = sample.order;

        Series.Drawn drawn = sample.series().draw(Series.Drawn.NOTHING, 10_000);

        List<Ends> pairs = drawn.pairs();
        for (int place = 0; place < pairs.size(); place++) {
            Set<String> resting = new HashSet<>();
            pairs.subList(Math.max(0, place - 60), place).forEach(earlier -> resting.addAll(unordered(earlier)));
            resting.remove(order.fixedEnd());
            int par = sample.parAt(place).orElseThrow();
            long fewestResting = sample.parOfPair.entrySet().stream()
                    .filter(left -> left.getValue() == par)
                    .mapToLong(left ->
                            left.getKey().stream().filter(resting::contains).count())
                    .min()
                    .orElseThrow();
            Ends pair = pairs.get(place);

            assertThat(sample.parOfPair.remove(unordered(pair))).isEqualTo(par);
            assertThat(unordered(pair).stream().filter(resting::contains).count())
                    .isEqualTo(fewestResting);
            assertThat(pair)
                    .isEqualTo(new Ends(
                            Objects.toString(order.begin(), pair.begin()),
                            Objects.toString(order.target(), pair.target())));
        }
        assertThat(drawn.ended()).isTrue();
        assertThat(sample.parAt(pairs.size())).isEmpty();
        Statistics.collect(pairs.size() > 60);
        Statistics.coverage(coverage -> coverage.check(true).count(count -> count > 10));
    }

    @Property(seed = "16", tries = 40)
    void aSeriesThatIsTakenUpAgainGoesOnTheSame(@ForAll long seed) {
        Sample sample = new Sample(new Random(seed));
        Series.Drawn inSteps = Series.Drawn.NOTHING;

        for (int count = 7; !inSteps.ended(); count += 7) {
            inSteps = sample.series().draw(inSteps, count);
        }

        assertThat(inSteps).isEqualTo(sample.series().draw(Series.Drawn.NOTHING, 10_000));
    }

    @Example
    void aYearFromADenseListAllocatesLittleForEachWord() {
        Random random = new Random(17);
        List<String> words = Stream.generate(() -> syllable(random) + syllable(random) + syllable(random))
                .limit(100_000)
                .toList();

        WordGraph graph = Lists.own(words, Language.NONE, Rules.CLASSIC.moves(), Budget.UNLIMITED);
        SeriesOrder order = new SeriesOrder(3, null, null, List.of(4, 5), 0, Rules.CLASSIC, List.of(), 1, "a");

        long bytes = Allocation.of(() -> assertThat(new Series(
                                graph,
                                new EndChoice(word -> true, word -> false),
                                order,
                                new Effort(500L * words.size(), 400L * words.size()))
                        .draw(Series.Drawn.NOTHING, 365)
                        .pairs())
                .hasSize(365));
        assertThat(bytes).isLessThan(400L * words.size());
    }

    /** As in Korean, a few syllables are far commoner than the rest. */
    private static String syllable(Random random) {
        return Character.toString('가' + (int) (400 * Math.pow(random.nextDouble(), 2)));
    }

    private static String word(Random random) {
        return random.ints(3, 'a', 'f').mapToObj(Character::toString).collect(Collectors.joining());
    }

    private static Set<String> unordered(Ends pair) {
        return new HashSet<>(List.of(pair.begin(), pair.target()));
    }
}
