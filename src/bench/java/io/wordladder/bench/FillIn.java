package io.wordladder.bench;

import io.wordladder.engine.model.Rules;
import io.wordladder.engine.model.RungPattern;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.infra.Blackhole;

/** Fills in ladders on {@code en}, beside a plain backtracking search over neighbours that were listed beforehand. */
public class FillIn extends InTurns {
    private static final int LIMIT = 10;

    /** The peer gives up a ladder after trying so many words, which takes it about a second. */
    private static final long PEER_TRIES = 10_000_000;

    @Param({"head h??? teal * tall tail", "cold 10 warm", "black 3 cl??k 6 white", "cold 98 warm", "bread 98 toast"})
    public String rungs;

    private final Map<String, List<String>> neighbors = new HashMap<>();
    private final Map<String, Integer> rarities = new HashMap<>();
    private List<RungPattern> patterns;
    private long triesLeft;

    /** A number among the rungs stands for so many open ones. */
    @Setup
    public void listNeighbors() {
        patterns = Stream.of(rungs.split(" "))
                .flatMap(rung -> rung.matches("\\d+")
                        ? Collections.nCopies(Integer.parseInt(rung), "*").stream()
                        : Stream.of(rung))
                .map(RungPattern::new)
                .toList();
        for (Deque<String> queue = new ArrayDeque<>(List.of(patterns.get(0).text())); !queue.isEmpty(); ) {
            String word = queue.remove();
            if (!neighbors.containsKey(word)) {
                neighbors.put(word, Workload.LEXICON.neighbors(word, Rules.CLASSIC));
                rarities.put(word, Workload.LEXICON.find(word).rarity());
                queue.addAll(neighbors.get(word));
            }
        }
        List<List<String>> peers = backtrack();
        System.out.println(triesLeft < 0 ? "The peer gave up." : "The peer finished.");
        if (triesLeft >= 0
                && !peers.equals(
                        Workload.LEXICON.fill(patterns, Rules.CLASSIC, LIMIT).ladders())) {
            throw new IllegalStateException("the two disagree");
        }
    }

    @Override
    int runOurs(Blackhole sink) {
        sink.consume(Workload.LEXICON.fill(patterns, Rules.CLASSIC, LIMIT));
        return 1;
    }

    @Override
    void runPeer(Blackhole sink) {
        sink.consume(backtrack());
    }

    private List<List<String>> backtrack() {
        triesLeft = PEER_TRIES;
        Set<List<String>> found = new LinkedHashSet<>();
        for (int rarity = 1; rarity <= 5; rarity++) {
            String first = patterns.get(0).text();
            extend(new ArrayList<>(List.of(first)), new HashSet<>(Set.of(first)), rarity, found);
        }
        return found.stream().limit(LIMIT).toList();
    }

    private void extend(List<String> ladder, Set<String> used, int rarity, Set<List<String>> found) {
        if (ladder.size() == patterns.size()) {
            found.add(List.copyOf(ladder));
            return;
        }
        RungPattern rung = patterns.get(ladder.size());
        for (String word : neighbors.get(ladder.get(ladder.size() - 1))) {
            if (found.size() <= LIMIT && fits(word, rung, rarity) && !used.contains(word) && triesLeft-- > 0) {
                ladder.add(word);
                used.add(word);
                extend(ladder, used, rarity, found);
                used.remove(ladder.remove(ladder.size() - 1));
            }
        }
    }

    private boolean fits(String word, RungPattern rung, int rarity) {
        String text = rung.text();
        boolean fits = true;
        for (int i = 0; fits && !rung.isAnyWord() && i < text.length(); i++) {
            fits = text.charAt(i) == '?' || text.charAt(i) == word.charAt(i);
        }
        return fits && (text.equals(word) || rarities.get(word) <= rarity);
    }
}
