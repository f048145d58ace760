package io.wordladder.engine.draw;

import static org.assertj.core.api.Assertions.assertThat;

import io.wordladder.engine.model.Ends;
import io.wordladder.engine.model.SeriesOrder;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.Set;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.statistics.Statistics;

class RelatedSeriesTest {
    @Property(seed = "44", tries = 600)
    void aSeriesUsesUpTheFairRelatedPairsInTheirOrder(@ForAll long seed) {
        Random random = new Random(seed);
        Set<Set<String>> seen = new HashSet<>();
        List<Ends> related = Stream.generate(() -> new Ends(Sample.word(random), Sample.word(random)))
                .limit(3_000)
                .filter(pair -> !pair.begin().equals(pair.target()) && seen.add(Sample.unordered(pair)))
                .toList();
        Sample sample = new Sample(random, related);

        List<Ends> drawn = sample.series().atLeast(10_000);

        assertThat(related).containsAll(drawn);
        for (int place = 0; place < drawn.size(); place++) {
            Optional<Integer> due = sample.parAt(place);
            assertThat(due).contains(sample.parOfPair.remove(Sample.unordered(drawn.get(place))));
        }
        assertThat(sample.parAt(drawn.size())).isEmpty();
        Statistics.collect(drawn.isEmpty());
        Statistics.coverage(coverage -> coverage.check(false).percentage(share -> share > 40));
    }

    /** The check does not look at {@code skip}, so the ends of skipped pairs are left out here. */
    @Property(seed = "45", tries = 400)
    void anEndIsCalledUnusedExactlyIfItIsInNoFairPair(@ForAll long seed) {
        Sample sample = new Sample(new Random(seed));
        SeriesOrder order = sample.order;
        Veto none = new Veto(sample.fairPairs(), List.of());
        for (String end : order.ends()) {
            boolean isInAPair = sample.parOfPair.entrySet().stream()
                    .anyMatch(pair -> pair.getKey().contains(end)
                            && order.steps().stream()
                                    .anyMatch(due -> Math.abs(due - pair.getValue()) <= order.slack()));
            boolean isSkipped = order.skip().stream()
                    .anyMatch(pair -> Sample.unordered(pair).contains(end));
            if (!end.equals(order.fixedEnd()) && !isSkipped) {
                assertThat(none.whyNeverDrawn(end) == null).as(end).isEqualTo(isInAPair);
            }
        }
    }
}
