package io.wordladder.engine.draw;

import static io.wordladder.engine.draw.Sample.unordered;
import static org.assertj.core.api.Assertions.assertThat;

import io.wordladder.engine.PuzzleSeries;
import io.wordladder.engine.model.Ends;
import io.wordladder.engine.model.Progress;
import io.wordladder.engine.model.Puzzle;
import io.wordladder.engine.model.Rules;
import io.wordladder.engine.model.SeriesOrder;
import io.wordladder.oracle.Effort;
import io.wordladder.oracle.Lists;
import io.wordladder.oracle.Oracle;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.OptionalLong;
import java.util.Random;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.function.ToLongFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.statistics.Statistics;
import org.junit.jupiter.api.Test;

/** Follows the rules of a veto day by day, with the oracle's ladders. */
class VetoTest {
    @Test
    void aPuzzleThatIsSolvedAsItIsDrawnIsNotSearchedAgain() {
        Effort together = new Effort();
        Effort apart = new Effort();
        List<Puzzle> solvedAtOnce = new ArrayList<>();
        List<Puzzle> solvedLater = new ArrayList<>();

        english(together).solve(0, 50, solvedAtOnce::add);
        PuzzleSeries drawnFirst = english(apart);
        drawnFirst.draw(50);
        drawnFirst.solve(0, 50, solvedLater::add);

        assertThat(solvedAtOnce).hasSize(50).isEqualTo(solvedLater);
        assertThat(together.effort()).isLessThan(apart.effort());
    }

    private static PuzzleSeries english(Effort budget) {
        SeriesOrder order = new SeriesOrder(
                4, null, null, List.of(5), 0, Rules.CLASSIC.withMaxRarity(3), List.of(), 1, "a", List.of(), List.of());
        return Lists.bundled()
                .require("en")
                .words()
                .open(budget)
                .series(order, List.of("cold"), new Progress(), new Progress());
    }

    @Property(seed = "21", tries = 150)
    void eachDayStaysOrIsReroutedOrGetsTheFreshestStandIn(@ForAll long seed) {
        Random random = new Random(seed);
        Sample sample = new Sample(random);
        List<String> veto = someWords(sample, random);
        List<Ends> original = sample.series().atLeast(10_000);
        Progress progress = new Progress();
        List<Ends> drawn = vetoed(sample, veto, progress).atLeast(10_000);
        Veto words = new Veto(sample.fairPairs(), veto);
        Map<Set<String>, Integer> left = new HashMap<>(sample.parOfPair);
        Map<Ends, List<List<String>>> known = new HashMap<>();
        Function<Ends, List<List<String>>> shown =
                pair -> known.computeIfAbsent(pair, ends -> laddersToShow(sample, ends, veto));
        int standIns = 0;

        for (int day = 0; day < original.size() && day <= drawn.size(); day++) {
            Ends due = original.get(day);
            Set<Integer> parsLeft = left.keySet().stream()
                    .filter(pair -> orientations(pair, sample.order)
                            .anyMatch(ends -> !shown.apply(ends).isEmpty()))
                    .map(left::get)
                    .collect(Collectors.toSet());
            int par = parOfStandIn(sample.parOfPair.get(unordered(due)), sample.order, day, parsLeft);
            Set<String> nearby = endsNear(original, day, sample.order.fixedEnd());
            ToLongFunction<Set<String>> resting =
                    pair -> pair.stream().filter(nearby::contains).count();
            boolean stays =
                    left.containsKey(unordered(due)) && !shown.apply(due).isEmpty();
            OptionalLong fewestResting = stays
                    ? OptionalLong.empty()
                    : left.keySet().stream()
                            .filter(pair -> left.get(pair) == par
                                    && orientations(pair, sample.order)
                                            .anyMatch(ends -> !shown.apply(ends).isEmpty()))
                            .mapToLong(resting)
                            .min();
            if (day == drawn.size()) {
                assertThat(stays || fewestResting.isPresent())
                        .as("the series ends too soon")
                        .isFalse();
                break;
            }
            Ends pair = drawn.get(day);
            assertThat(left.remove(unordered(pair)))
                    .as("a fair pair that has not come up")
                    .isEqualTo(par);
            if (stays) {
                assertThat(pair).isEqualTo(due);
            } else {
                assertThat(fewestResting).hasValue(resting.applyAsLong(unordered(pair)));
                standIns++;
            }
            assertThat(words.laddersToShow(pair).orElseThrow().ranked().page(0, 1_000))
                    .isNotEmpty()
                    .isEqualTo(shown.apply(pair));
        }

        assertThat(progress.reaches(Integer.MAX_VALUE)).as("it has ended").isTrue();
        assertThat(drawn).hasSizeLessThanOrEqualTo(original.size());
        Statistics.collect(standIns > 0);
        Statistics.coverage(coverage -> coverage.check(true).percentage(share -> share > 25));
    }

    @Property(seed = "22", tries = 40)
    void aVetoedSeriesThatIsTakenUpAgainGoesOnTheSame(@ForAll long seed) {
        Random random = new Random(seed);
        Sample sample = new Sample(random);
        List<String> veto = someWords(sample, random);
        Progress inSteps = new Progress();
        for (int count = 7; !inSteps.reaches(10_000); count += 7) {
            assertThat(vetoed(sample, veto, inSteps).atLeast(count)).hasSizeLessThanOrEqualTo(count);
        }

        assertThat(inSteps.pairs())
                .isEqualTo(vetoed(sample, veto, new Progress()).atLeast(10_000));
    }

    /** The day's own par while a puzzle of it is left, and then the nearest within the slack, the higher on a tie. */
    private static int parOfStandIn(int own, SeriesOrder order, int day, Set<Integer> parsLeft) {
        int due = order.parDue(day);
        return parsLeft.contains(own)
                ? own
                : parsLeft.stream()
                        .filter(par -> Math.abs(par - due) <= order.slack())
                        .min(Comparator.<Integer>comparingInt(par -> Math.abs(par - due))
                                .thenComparingInt(par -> -par))
                        .orElse(own);
    }

    private static VetoedSeries vetoed(Sample sample, List<String> veto, Progress progress) {
        FairPairs fair = sample.fairPairs();
        return new VetoedSeries(fair, new Series(fair, new Progress()), new Veto(fair, veto), progress);
    }

    private static List<String> someWords(Sample sample, Random random) {
        List<String> words = List.copyOf(sample.rarities.keySet());
        Stream<String> fixed = Stream.ofNullable(random.nextBoolean() ? sample.order.fixedEnd() : null);
        return Stream.concat(
                        fixed,
                        random.ints(1 + random.nextInt(4), 0, words.size()).mapToObj(words::get))
                .toList();
    }

    /** None if the puzzle cannot be shown. */
    private static List<List<String>> laddersToShow(Sample sample, Ends pair, List<String> veto) {
        Rules rules = sample.order.rules();
        Predicate<String> isVetoed = word -> veto.contains(word) && !word.equals(sample.order.fixedEnd());
        Oracle usual = Oracle.of(pair.begin(), pair.target(), sample.rarities, rules);
        if (usual.best().stream().noneMatch(isVetoed)) {
            return usual.ladders(pair.begin());
        }
        List<List<String>> around = usual.ladders(pair.begin()).stream()
                .filter(ladder -> ladder.stream().noneMatch(isVetoed))
                .toList();
        return around.size() >= sample.order.minWays() ? around : List.of();
    }

    private static Stream<Ends> orientations(Set<String> pair, SeriesOrder order) {
        List<String> words = List.copyOf(pair);
        return Stream.of(new Ends(words.get(0), words.get(1)), new Ends(words.get(1), words.get(0)))
                .filter(ends -> (order.begin() == null || ends.begin().equals(order.begin()))
                        && (order.target() == null || ends.target().equals(order.target())));
    }

    private static Set<String> endsNear(List<Ends> original, int day, String fixedEnd) {
        return IntStream.range(0, original.size())
                .filter(other -> other != day && Math.abs(other - day) <= 60)
                .mapToObj(original::get)
                .flatMap(pair -> unordered(pair).stream())
                .filter(word -> !word.equals(fixedEnd))
                .collect(Collectors.toSet());
    }
}
