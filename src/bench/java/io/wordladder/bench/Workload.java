package io.wordladder.bench;

import io.wordladder.guard.Budget;
import io.wordladder.index.DictionaryGraph;
import io.wordladder.index.OwnListGraph;
import io.wordladder.index.Subgraph;
import io.wordladder.index.WordGraph;
import io.wordladder.oracle.Lists;
import io.wordladder.search.BestLadder;
import io.wordladder.words.Language;
import io.wordladder.words.Move;
import io.wordladder.words.Rules;
import io.wordladder.words.WordList;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.EnumSet;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jgrapht.Graph;
import org.jgrapht.Graphs;
import org.jgrapht.alg.connectivity.ConnectivityInspector;
import org.jgrapht.graph.DefaultEdge;

/** Seeded pairs of connected words, and the search called as the service calls it. */
final class Workload {

    static final DictionaryGraph ENGLISH = Lists.english();
    private static final Set<Move> CHANGE = EnumSet.of(Move.CHANGE);

    record Pair(String begin, String target) {}

    private Workload() {}

    static List<String> largestComponent(Graph<String, DefaultEdge> graph) {
        List<Set<String>> components = new ConnectivityInspector<>(graph).connectedSets();
        return Collections.max(components, Comparator.comparingInt(Set::size)).stream()
                .sorted()
                .toList();
    }

    static List<Pair> pairs(List<String> connected, int count, Random random) {
        return Stream.generate(() -> new Pair(pick(connected, random), pick(connected, random)))
                .filter(pair -> !pair.begin().equals(pair.target()))
                .limit(count)
                .toList();
    }

    /** Grown from one word by adding a random neighbour of a random member, then shuffled. */
    static List<String> connectedList(
            Graph<String, DefaultEdge> graph, List<String> connected, int size, Random random) {
        List<String> words = new ArrayList<>(List.of(pick(connected, random)));
        while (words.size() < size) {
            String next = pick(Graphs.neighborListOf(graph, pick(words, random)), random);
            if (!words.contains(next)) {
                words.add(next);
            }
        }
        Collections.shuffle(words, random);
        return words;
    }

    static Stream<String> english() {
        return IntStream.range(0, ENGLISH.size()).mapToObj(ENGLISH::word);
    }

    static int rarity(String word) {
        return ENGLISH.rarity(ENGLISH.number(word));
    }

    static List<String> path(WordGraph graph, Rules rules, String begin, String target) {
        Subgraph subgraph = new Subgraph(graph, rules, Budget.UNLIMITED);
        return BestLadder.of(subgraph, begin, target, false).ladder().path();
    }

    /** Normalises a caller's own texts, indexes those of the ends' length, and searches them. */
    static List<String> ownListPath(String begin, String target, List<String> texts, Language language) {
        WordList words =
                new WordList(texts, language, 64, (entry, text) -> language.normalize(text, 64), Budget.UNLIMITED);
        int wanted = language.length(begin);
        return path(
                new OwnListGraph(words, length -> length == wanted, CHANGE, Budget.UNLIMITED),
                Rules.CLASSIC,
                begin,
                target);
    }

    /** A benchmark of a wrong answer would mean nothing. */
    static void requireSameSteps(List<String> ourPath, int... peersSteps) {
        for (int steps : peersSteps) {
            if (steps != ourPath.size() - 1) {
                throw new IllegalStateException("a peer takes " + steps + " steps for " + ourPath);
            }
        }
    }

    private static String pick(List<String> words, Random random) {
        return words.get(random.nextInt(words.size()));
    }
}
