package io.wordladder.dictionary;

import static org.assertj.core.api.Assertions.assertThat;

import io.wordladder.engine.index.DictionaryGraph;
import io.wordladder.engine.index.Subgraph;
import io.wordladder.engine.model.Budget;
import io.wordladder.engine.model.LengthStatistics;
import io.wordladder.engine.model.Move;
import io.wordladder.engine.model.Rules;
import io.wordladder.engine.search.Components;
import io.wordladder.engine.search.FurthestPair;
import io.wordladder.engine.words.Language;
import io.wordladder.oracle.Case;
import io.wordladder.oracle.Effort;
import io.wordladder.oracle.Lists;
import io.wordladder.oracle.Oracle;
import io.wordladder.oracle.Shapes;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import net.jqwik.api.Example;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.jgrapht.Graph;
import org.jgrapht.alg.connectivity.ConnectivityInspector;
import org.jgrapht.alg.shortestpath.BFSShortestPath;
import org.jgrapht.graph.DefaultEdge;
import org.jgrapht.graph.SimpleGraph;

/** JGraphT is the oracle, on edges found by comparing every pair of words. */
class StatisticsTest {

    @Property(seed = "9", tries = 300)
    void agreeWithJGraphTOnRandomLists(@ForAll(supplier = Case.Any.class) Case question) {
        List<String> words = question.words().stream()
                .distinct()
                .sorted(Oracle.BY_CODE_POINTS)
                .toList();
        DictionaryGraph graph = Lists.named(words, Language.NONE, word -> 1);

        for (int length : graph.lengths()) {
            assertAgreement(graph, length);
        }
    }

    @Example
    void agreeWithJGraphTWhereGroupsAreLarge() {
        List<String> words = new ArrayList<>(Shapes.group("a", 70));
        words.addAll(Shapes.group("b", 34));
        words.addAll(Shapes.group("c", 33));
        assertAgreement(Lists.named(words, Language.NONE, word -> 1), 2);
    }

    @Example
    void agreeWithJGraphTOnEnglish() {
        assertAgreement(Lists.english(), 3);
    }

    @Example
    void theFurthestPairNeedsFarFewerSearchesThanThereAreWords() {
        DictionaryGraph graph = Lists.english();
        long oneSearch = Lists.wordsOfLength(graph, 5).size() * 8L
                + 2
                        * Components.statistics(new Subgraph(graph, Rules.ANY_WORD, Budget.UNLIMITED), 5)
                                .edges();

        assertThat(FurthestPair.of(new Subgraph(graph, Rules.ANY_WORD, new Effort(200 * oneSearch, Long.MAX_VALUE)), 5)
                        .orElseThrow()
                        .steps())
                .isEqualTo(30);
    }

    private static void assertAgreement(DictionaryGraph graph, int length) {
        List<String> words = Lists.wordsOfLength(graph, length);
        Graph<String, DefaultEdge> peer = new SimpleGraph<>(DefaultEdge.class);
        for (String word : words) {
            peer.addVertex(word);
            peer.vertexSet().stream()
                    .filter(other -> Oracle.oneMove(word, other, Set.of(Move.CHANGE)))
                    .forEach(other -> peer.addEdge(word, other));
        }
        List<Integer> sizes = new ConnectivityInspector<>(peer)
                .connectedSets().stream().map(Set::size).sorted().toList();
        FurthestPair furthest = new FurthestPair(graph.number(words.get(0)), graph.number(words.get(0)), 0);
        for (String begin : words) {
            var paths = new BFSShortestPath<>(peer).getPaths(begin);
            for (String target : words) {
                double steps = paths.getWeight(target);
                if (Double.isFinite(steps) && steps > furthest.steps()) {
                    furthest = new FurthestPair(graph.number(begin), graph.number(target), (int) steps);
                }
            }
        }

        assertThat(Components.statistics(new Subgraph(graph, Rules.ANY_WORD, Budget.UNLIMITED), length))
                .isEqualTo(new LengthStatistics(
                        length,
                        words.size(),
                        peer.edgeSet().size(),
                        sizes.size(),
                        sizes.get(sizes.size() - 1),
                        sizes.lastIndexOf(1) + 1));
        assertThat(FurthestPair.of(new Subgraph(graph, Rules.ANY_WORD, Budget.UNLIMITED), length))
                .contains(furthest);
    }
}
