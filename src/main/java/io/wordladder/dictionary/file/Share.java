package io.wordladder.dictionary.file;

import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.function.Predicate;

/**
 * A file is read by what most of its lines look like, so that one faulty line cannot change how the others are read.
 */
final class Share {
    private Share() {}

    /** The share of the items that pass the test, from 0 to 1. It is 0 if there are no items. */
    static <T> double of(List<T> items, Predicate<T> test) {
        return (double) items.stream().filter(test).count() / Math.max(1, items.size());
    }

    /** The value that most items have: on a tie, that of the earliest. */
    static <T, V> V commonest(List<T> items, Function<T, V> value, V ifThereAreNone) {
        Map<V, Integer> counts = new LinkedHashMap<>();
        items.forEach(item -> counts.merge(value.apply(item), 1, Integer::sum));
        return counts.isEmpty()
                ? ifThereAreNone
                : Collections.max(counts.entrySet(), Map.Entry.comparingByValue())
                        .getKey();
    }

    static <T> boolean isMost(List<T> items, Predicate<T> test) {
        return of(items, test) > 0.5;
    }
}
