package io.wordladder.engine.explain;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import io.wordladder.engine.Internals;
import io.wordladder.engine.index.Subgraph;
import io.wordladder.engine.model.AlgorithmRun;
import io.wordladder.engine.model.Explanation;
import io.wordladder.engine.model.Rules;
import io.wordladder.engine.words.Language;
import io.wordladder.oracle.Case;
import io.wordladder.oracle.CountingSubgraph;
import io.wordladder.oracle.Lists;
import io.wordladder.oracle.Oracle;
import io.wordladder.oracle.Shapes;
import java.util.ArrayList;
import java.util.List;
import net.jqwik.api.Example;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;

class ExplanationTest {

    @Property(seed = "6", tries = 1000)
    void finishedRunsAgreeWithTheEngineAndTheOracle(@ForAll(supplier = Case.Any.class) Case question) {
        Oracle oracle = new Oracle(question);
        List<List<String>> ladders = oracle.ladders(question.begin());

        Explanation explanation = question.ladders().explain(3_000);

        assertThat(explanation.levels()).isEqualTo(oracle.levels(question.begin()));
        assertThat(explanation.runs().subList(0, 2)).allMatch(AlgorithmRun::finished);
        assertThat(explanation.runs()).filteredOn(AlgorithmRun::finished).allSatisfy(run -> {
            assertThat(run.path()).hasSameSizeAs(question.ladders().path());
            assertThat(ladders.isEmpty() ? List.of(List.<String>of()) : ladders).contains(run.path());
        });
    }

    /** Counted on paper. Backtracking enters hit, hip, hot, and then 7 words by way of each of dot and lot. */
    @Example
    void countsTheWordsThatEachAlgorithmExpands() {
        List<String> words = List.of("hip", "hot", "dot", "dog", "lot", "log", "cog");

        assertThat(explain("hit", "cog", words, 1_000).runs())
                .extracting(AlgorithmRun::algorithm, AlgorithmRun::wordsExpanded)
                .containsExactly(
                        tuple("bfs", 7),
                        tuple("bidirectional-bfs", 5),
                        tuple("backtracking-dfs", 17),
                        tuple("iterative-dfs", 10));
    }

    @Example
    void noRunOverflowsTheStackOnALongLadder() {
        List<String> chain = Shapes.chain(50_000);

        assertThat(explain(chain.get(0), chain.get(50_000), chain, 1_000_000).runs())
                .allMatch(run -> run.path().equals(chain));
    }

    @Example
    void inAGiantGroupBreadthFirstStaysLinearAndDepthFirstGivesUp() {
        List<String> words = new ArrayList<>(Shapes.group("a", 20_000));
        words.add("b" + Shapes.letter(19_999));

        assertThat(explain("aa", words.get(20_000), words, 100_000).runs())
                .extracting(AlgorithmRun::finished, AlgorithmRun::steps)
                .containsExactly(tuple(true, 2), tuple(true, 2), tuple(false, null), tuple(false, null));
    }

    private static Explanation explain(String begin, String target, List<String> words, int neighborBudget) {
        // Each depth-first run has its budget, and may pass it by one word's neighbours.
        Subgraph classic = new CountingSubgraph(
                Lists.named(words, Language.NONE, word -> 1), Rules.CLASSIC, 2L * neighborBudget + 20L * words.size());
        return Internals.ladders(classic, begin, target).explain(neighborBudget);
    }
}
