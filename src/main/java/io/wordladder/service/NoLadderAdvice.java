package io.wordladder.service;

import io.wordladder.guard.Quote;
import io.wordladder.index.Subgraph;
import io.wordladder.index.WordGraph;
import io.wordladder.search.BidirectionalBfs;
import io.wordladder.search.Ladder;
import io.wordladder.search.SearchGraph;
import io.wordladder.service.question.Question;
import io.wordladder.service.question.WordSource;
import io.wordladder.words.Accents;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Says in one sentence why there is no ladder, and what to change. It never names a hidden word. */
final class NoLadderAdvice {
    private NoLadderAdvice() {}

    /** Returns null if there is a ladder. */
    static @Nullable String of(Ladder ladder, Question question) {
        return ladder.found() ? null : explain(ladder.searchGraph(), question);
    }

    static String explain(SearchGraph graph, Question question) {
        Subgraph subgraph = graph.subgraph();
        WordSource list = question.list();
        if (!graph.hasTarget()) {
            String remedy = list.name() == null
                    ? "check its spelling, or add it to words"
                    : "check its spelling, or choose another target";
            return "The target " + Quote.of(graph.target()) + " is not in the word list"
                    + Objects.requireNonNullElse(aboutAccents(graph.target(), subgraph, list), "; " + remedy)
                    + ".";
        }
        String ends = Quote.of(graph.begin()) + " and " + Quote.of(graph.target());
        if (subgraph.hidesWords()
                && BidirectionalBfs.search(graph.showingHidden()).found()) {
            return "Only ladders through hidden words connect " + ends
                    + "; choose other ends, or set showHidden to see one.";
        }
        for (String end : List.of(graph.begin(), graph.target())) {
            String deadEnd = deadEnd(end, subgraph, list);

            if (deadEnd != null) {
                return deadEnd;
            }
        }
        List<String> limiting = new ArrayList<>();
        if (subgraph.barsRareWords()) {
            limiting.add("maxRarity");
        }
        if (!question.rules().avoid().isEmpty()) {
            limiting.add("avoid");
        }
        return limiting.isEmpty()
                ? "No chain of listed words connects " + ends + "; choose other ends"
                        + (list.name() == null ? ", or add words that join them." : ".")
                : "No chain of allowed words connects " + ends + "; leave out " + String.join(" and ", limiting)
                        + " to allow every listed word, or choose other ends.";
    }

    /** Says why no allowed word is one move from this one. Returns null if one is. */
    static @Nullable String deadEnd(String word, Subgraph subgraph, WordSource list) {
        WordGraph graph = subgraph.graph();
        int[] neighbors = subgraph.listedNeighbors(word);
        if (!Arrays.stream(neighbors).allMatch(subgraph::isBarred)) {
            return null;
        }
        boolean listed = graph.contains(word);
        String cause = " word is one move from " + Quote.of(word) + (listed ? "" : ", which is not in the word list");
        if (neighbors.length == 0) {
            String accents = listed ? null : aboutAccents(word, subgraph, list);
            return "No listed" + cause
                    + Objects.requireNonNullElse(accents, listed ? "; choose another word" : "; check its spelling")
                    + ".";
        }
        Integer nearest = Arrays.stream(neighbors)
                .filter(neighbor -> !subgraph.hides(neighbor))
                .boxed()
                .min(Comparator.comparing(subgraph::isAvoided)
                        .thenComparingInt(graph::rarity)
                        .thenComparing(graph::compare))
                .orElse(null);
        if (nearest == null) {
            return "No allowed" + cause + "; its only neighbours are hidden, so choose another word.";
        }
        List<String> remedies = new ArrayList<>();
        if (subgraph.isTooRare(nearest)) {
            remedies.add("raise maxRarity to " + graph.rarity(nearest));
        }
        if (subgraph.isAvoided(nearest)) {
            remedies.add("take " + Quote.of(graph.word(nearest)) + " out of avoid");
        }
        return "No allowed" + cause + "; " + String.join(" and ", remedies) + ", or choose another word.";
    }

    /** The rest of a sentence about an unlisted word, if the list has it with other accents. */
    private static @Nullable String aboutAccents(String word, Subgraph subgraph, WordSource list) {
        WordGraph graph = subgraph.graph();
        String listed = list.language().isSet() ? null : graph.withOtherAccents(word);
        if (listed == null || subgraph.hides(graph.number(listed))) {
            return null;
        }
        return ", but " + Quote.of(listed) + " is; write it so, or "
                + (list.name() == null ? "give a language" : "have the dictionary's language set to one")
                + " that ignores accents, such as " + Accents.languageThatIgnoresThem(listed);
    }
}
