package io.wordladder.bench;

import io.wordladder.engine.Lexicon;
import io.wordladder.engine.index.DictionaryGraph;
import io.wordladder.engine.model.Budget;
import io.wordladder.engine.model.Rules;
import io.wordladder.engine.words.Language;
import io.wordladder.engine.words.WordList;
import io.wordladder.oracle.Lists;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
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
    static final Lexicon LEXICON = Lists.bundled().find("en").words().open(Budget.UNLIMITED);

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

    static List<String> path(Rules rules, String begin, String target) {
        return LEXICON.ladders(begin, target, rules).path();
    }

    /** Normalises a caller's own texts, indexes those of the ends' length, and searches them. */
    static List<String> ownListPath(String begin, String target, List<String> texts, Language language) {
        WordList words =
                new WordList(texts, language, 64, (entry, text) -> language.normalize(text, 64), Budget.UNLIMITED);
        return Lexicon.of(words, Budget.UNLIMITED)
                .ladders(begin, target, Rules.CLASSIC)
                .path();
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
