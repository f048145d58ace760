package io.wordladder.engine.fill;

import io.wordladder.engine.index.Subgraph;
import io.wordladder.engine.model.Filling;
import io.wordladder.engine.model.HeapSize;
import io.wordladder.engine.model.Rarity;
import io.wordladder.engine.model.RungPattern;
import io.wordladder.engine.search.Levels;
import io.wordladder.engine.words.Alphabet;
import io.wordladder.engine.words.Language;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Fills in a ladder of a fixed number of rungs. Finding a long path that repeats no word is NP-hard, so the budget may
 * have to stop the work. It never says that no ladder fits unless it has proved that.
 */
public final class LadderFiller {
    /** A search that only serves to explain an answer gives up after trying so many words. */
    private static final int TRIES_TO_EXPLAIN = 2_000;

    private final Subgraph allowed;
    private final List<RungPattern> rungs;

    public LadderFiller(Subgraph allowed, List<RungPattern> rungs) {
        this.allowed = allowed;
        this.rungs = rungs;
    }

    /**
     * The first ladders, by the rarity of their rarest filled word and then alphabetically. There is one search for
     * each rarity. It finds the ladders of the earlier searches again, but those are no more than {@code limit}.
     */
    public Filling fill(int limit) {
        Set<List<String>> found = new LinkedHashSet<>();
        for (int rarity = Rarity.EVERYDAY; rarity <= allowed.rarest() && found.size() <= limit; rarity++) {
            FillSearch.run(allowed.withMaxRarity(rarity), rungs, Long.MAX_VALUE, ladder -> {
                if (found.add(ladder)) {
                    allowed.budget().reserve(HeapSize.HASH_ENTRY + HeapSize.ofTexts(ladder));
                }
                return found.size() <= limit;
            });
        }
        List<String> unlisted = RungPattern.givenWords(rungs).stream()
                .filter(word -> !allowed.graph().contains(word))
                .distinct()
                .toList();
        Filling.Obstacle obstacle =
                found.isEmpty() ? new Filling.Obstacle(firstUnreachableRung(), fewestSteps(), fitsWithHidden()) : null;
        return new Filling(found.stream().limit(limit).toList(), found.size() > limit, unlisted, obstacle);
    }

    /** A binary search for the shortest start of the ladder that is quickly shown to have no filling. */
    private int firstUnreachableRung() {
        int possible = 0;
        int impossible = rungs.size();
        while (impossible - possible > 1) {
            int middle = (possible + impossible) / 2;
            boolean hasNone = FillSearch.run(allowed, rungs.subList(0, middle), TRIES_TO_EXPLAIN, ladder -> false);
            if (hasNone) {
                impossible = middle;
            } else {
                possible = middle;
            }
        }
        return impossible - 1;
    }

    private boolean fitsWithHidden() {
        List<List<String>> found = new ArrayList<>();
        if (allowed.hidesWords()) {
            FillSearch.run(allowed.showingHidden(), rungs, TRIES_TO_EXPLAIN, ladder -> {
                found.add(ladder);
                return false;
            });
        }
        return !found.isEmpty();
    }

    /** The last word need not be listed, so the search is for the nearest of its neighbours. */
    private @Nullable Integer fewestSteps() {
        RungPattern first = rungs.get(0);
        RungPattern last = rungs.get(rungs.size() - 1);
        if (!first.isGiven() || !last.isGiven()) {
            return null;
        }
        Language language = allowed.graph().language();
        List<int[]> ends = Alphabet.lettersAmong(List.of(first.text(), last.text()), language);
        if (Arrays.equals(ends.get(0), ends.get(1))) {
            return 0;
        }
        if (allowed.joins(ends.get(0), ends.get(1))) {
            return 1;
        }
        int[] beforeLast = allowed.listedNeighbors(last.text());
        List<int[]> levels = Levels.around(allowed, first.text(), Integer.MAX_VALUE);
        for (int distance = 1; distance < levels.size(); distance++) {
            if (Arrays.stream(levels.get(distance)).anyMatch(word -> Arrays.binarySearch(beforeLast, word) >= 0)) {
                return distance + 1;
            }
        }
        return null;
    }
}
