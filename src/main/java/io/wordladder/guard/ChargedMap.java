package io.wordladder.guard;

import java.util.Collection;
import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** A hash map that charges a budget for each entry that it gains. */
public final class ChargedMap<K, V> {
    private final Map<K, V> entries = new HashMap<>();
    private final Budget budget;
    private final long bytesPerEntry;

    /** {@code bytesPerEntry} is the heap that a key and a value take, unless something else is charged for them. */
    public ChargedMap(Budget budget, int bytesPerEntry) {
        this.budget = budget;
        this.bytesPerEntry = (long) HeapSize.HASH_ENTRY + bytesPerEntry;
    }

    public @Nullable V get(@Nullable K key) {
        return entries.get(key);
    }

    public boolean containsKey(K key) {
        return entries.containsKey(key);
    }

    public void put(K key, V value) {
        if (entries.put(key, value) == null) {
            budget.reserve(bytesPerEntry);
        }
    }

    /** The values, for one pass over all of them. A value that is removed from this view leaves the map. */
    public Collection<V> values() {
        budget.spend(4L * entries.size());
        return entries.values();
    }
}
