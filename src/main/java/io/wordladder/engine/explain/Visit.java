package io.wordladder.engine.explain;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A word that a search has reached, linked to the word it came from. It is not a record, because a record's equals and
 * toString would recurse along a ladder of any length.
 */
final class Visit {

    final String word;
    final int steps;
    final @Nullable Visit previous;

    Visit(String word, @Nullable Visit previous) {
        this.word = word;
        this.previous = previous;
        steps = previous == null ? 0 : previous.steps + 1;
    }

    /** The words from the search's start to the visit; none for no visit. */
    static List<String> pathTo(@Nullable Visit last) {
        List<String> path = new ArrayList<>();
        for (Visit visit = last; visit != null; visit = visit.previous) {
            path.add(visit.word);
        }
        Collections.reverse(path);
        return path;
    }
}
