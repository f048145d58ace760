package io.wordladder.dictionary;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import io.wordladder.engine.model.Budget;
import io.wordladder.engine.model.Ends;
import io.wordladder.engine.model.Progress;
import io.wordladder.engine.model.Rules;
import io.wordladder.engine.model.SeriesOrder;
import io.wordladder.oracle.Lists;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.commons.codec.digest.DigestUtils;
import org.junit.jupiter.api.Test;

class RelatedPairsTest {
    private final List<Ends> pairs = BundledTables.RELATED.get();

    /** A seed promises its series. If this fails, undo the change to the table. */
    @Test
    void theTableIsFrozen() {
        String lines =
                pairs.stream().map(pair -> pair.begin() + " " + pair.target()).collect(Collectors.joining("\n"));
        assertThat(DigestUtils.sha256Hex(lines))
                .isEqualTo("6a5ca5eb3bd45525b50c1b36ef18133aa51aa77aa14839f2b576faf68ed2b8ef");
    }

    @Test
    void noPairComesTwiceOrHasAWordThatAChildMayNotSee() {
        assertThat(pairs.stream().map(pair -> Set.of(pair.begin(), pair.target())))
                .doesNotHaveDuplicates();
        assertThat(pairs.stream().flatMap(pair -> Stream.of(pair.begin(), pair.target())))
                .doesNotContainAnyElementsOf(BundledTables.hiddenWords())
                .doesNotContainAnyElementsOf(BundledTables.NOT_FOR_SCHOOL.get());
    }

    @Test
    void itGivesEnoughFairPuzzles() {
        String table = new String(BundledTables.read("related.txt"), UTF_8);
        List<String> ideas = table.substring(0, table.indexOf("# Halves of compounds"))
                .lines()
                .toList();
        assertThat(fairPuzzles(3)).hasSizeGreaterThanOrEqualTo(100);
        assertThat(fairPuzzles(5)).hasSizeGreaterThanOrEqualTo(50);
        assertThat(fairPuzzles(4))
                .hasSizeGreaterThanOrEqualTo(365)
                .filteredOn(pair -> ideas.contains(pair.begin() + " " + pair.target()))
                .hasSizeGreaterThanOrEqualTo(150);
    }

    private List<Ends> fairPuzzles(int length) {
        SeriesOrder order = new SeriesOrder(
                length,
                null,
                null,
                List.of(5),
                100,
                Rules.CLASSIC.withMaxRarity(3),
                List.of(),
                1,
                "a",
                List.of(),
                pairs);
        return Lists.bundled()
                .find("en-us")
                .words()
                .open(Budget.UNLIMITED)
                .series(order, List.of(), new Progress(), new Progress())
                .draw(1_000);
    }
}
