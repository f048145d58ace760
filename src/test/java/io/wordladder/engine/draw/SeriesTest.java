package io.wordladder.engine.draw;

import static io.wordladder.engine.draw.Sample.unordered;
import static org.assertj.core.api.Assertions.assertThat;

import io.wordladder.engine.index.WordGraph;
import io.wordladder.engine.model.Budget;
import io.wordladder.engine.model.Ends;
import io.wordladder.engine.model.Progress;
import io.wordladder.engine.model.PuzzleEnds;
import io.wordladder.engine.model.Rules;
import io.wordladder.engine.model.SeriesOrder;
import io.wordladder.engine.words.Language;
import io.wordladder.oracle.Allocation;
import io.wordladder.oracle.Effort;
import io.wordladder.oracle.Lists;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Random;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import net.jqwik.api.Example;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.statistics.Statistics;

class SeriesTest {
    @Property(seed = "15", tries = 200)
    void drawsEveryFairPairOnceAndRestsItsEnds(@ForAll long seed) {
        Sample sample = new Sample(new Random(seed));
        SeriesOrder order = sample.order;

        Progress progress = new Progress();
        List<Ends> pairs = new Series(sample.fairPairs(), progress).atLeast(10_000);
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

        assertThat(progress.reaches(Integer.MAX_VALUE)).as("it has ended").isTrue();
        assertThat(sample.parAt(pairs.size())).isEmpty();
        Statistics.collect(pairs.size() > 60);
        Statistics.coverage(coverage -> coverage.check(true).percentage(share -> share > 4));
    }

    @Property(seed = "16", tries = 40)
    void aSeriesThatIsTakenUpAgainGoesOnTheSame(@ForAll long seed) {
        Sample sample = new Sample(new Random(seed));
        Progress inSteps = new Progress();
        for (int count = 7; !inSteps.reaches(10_000); count += 7) {
            assertThat(new Series(sample.fairPairs(), inSteps).atLeast(count)).hasSizeLessThanOrEqualTo(count);
        }

        assertThat(inSteps.pairs()).isEqualTo(sample.series().atLeast(10_000));
    }

    @Example
    void aYearFromADenseListAllocatesLittleForEachWord() {
        Random random = new Random(17);
        List<String> words = Stream.generate(() -> syllable(random) + syllable(random) + syllable(random))
                .limit(100_000)
                .toList();

        WordGraph graph = Lists.own(words, Language.NONE, Rules.CLASSIC.moves(), Budget.UNLIMITED);
        SeriesOrder order = new SeriesOrder(
                3, null, null, List.of(4, 5), 0, Rules.CLASSIC, List.of(), 1, "a", List.of(), List.of());

        long bytes = Allocation.of(() -> assertThat(new Series(
                                new FairPairs(
                                        new EndChoice(graph, PuzzleEnds.UNMARKED),
                                        order,
                                        new Effort(500L * words.size(), 400L * words.size())),
                                new Progress())
                        .atLeast(365))
                .hasSize(365));
        assertThat(bytes).isLessThan(400L * words.size());
    }

    /** Each of 46,656 words is within three steps of any other. A search from each would take minutes. */
    @Example
    void oneSearchShowsThatADenseListHasNoPuzzleOfAHighPar() {
        List<String> words = IntStream.range(36 * 36 * 36, 2 * 36 * 36 * 36)
                .mapToObj(i -> Integer.toString(i, 36).substring(1))
                .toList();
        WordGraph graph = Lists.own(words, Language.NONE, Rules.CLASSIC.moves(), Budget.UNLIMITED);
        SeriesOrder order =
                new SeriesOrder(3, null, null, List.of(7), 0, Rules.CLASSIC, List.of(), 1, "a", List.of(), List.of());
        Progress progress = new Progress();
        Series series = new Series(
                new FairPairs(
                        new EndChoice(graph, PuzzleEnds.UNMARKED),
                        order,
                        new Effort(500L * words.size(), Long.MAX_VALUE)),
                progress);

        assertThat(series.atLeast(1)).isEmpty();
        assertThat(progress.reaches(Integer.MAX_VALUE)).as("it has ended").isTrue();
    }

    /** As in Korean, a few syllables are far commoner than the rest. */
    private static String syllable(Random random) {
        return Character.toString('가' + (int) (400 * Math.pow(random.nextDouble(), 2)));
    }
}
