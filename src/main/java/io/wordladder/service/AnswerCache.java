package io.wordladder.service;

import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import io.wordladder.guard.Budget;
import java.util.Objects;
import java.util.function.BiPredicate;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Component;

/**
 * Keeps answers about dictionaries that take long to work out, within a bound on their bytes.
 */
@Component
class AnswerCache {
    static final long MOST_BYTES = Math.min(16 << 20, Runtime.getRuntime().maxMemory() / 32);

    /** What an entry takes besides its words: the cache's node, and the records of its question and answer. */
    private static final int BYTES_PER_ENTRY = 600;

    private static final int LARGEST_KEPT_QUESTION = 256 << 10;

    /** A request holds on to a shared question while it waits, so that must take next to no memory. */
    private static final int LARGEST_SHARED_QUESTION = 32 << 10;

    /**
     * A question, which is compared by value. {@link CacheKeys} has one record for each kind.
     *
     * @param <T> the type of its answer
     */
    interface Key<T> {
        /** The heap that the caller's texts in the question take. */
        default long bytes() {
            return 0;
        }

        /** The heap that an answer takes beyond one small record. Its words belong to the dictionary, and do not count. */
        default long bytesOf(T answer) {
            return 0;
        }
    }

    private record Kept(Object answer, long bytes) {}

    private final Cache<Key<?>, Kept> kept = Caffeine.newBuilder()
            .maximumWeight(MOST_BYTES)
            .weigher((Key<?> key, Kept value) -> (int) Math.min(Integer.MAX_VALUE, value.bytes()))
            .executor(Runnable::run)
            .build();

    /** The kept answer, or else the result of the work. Requests that ask at the same time share one run of the work. */
    <T> T get(Key<T> key, Budget budget, Supplier<T> work) {
        T known = find(key);
        if (known != null) {
            return known;
        }
        Supplier<T> workAndKeep = () -> {
            // Another request may have finished since the look above.
            T answer = Objects.requireNonNullElseGet(find(key), work);
            keep(key, answer, (fresh, old) -> true);
            return answer;
        };
        return key.bytes() > LARGEST_SHARED_QUESTION ? workAndKeep.get() : budget.share(key, workAndKeep);
    }

    @SuppressWarnings("unchecked") // Equal keys have answers of one type.
    <T> @Nullable T find(Key<T> key) {
        Kept found = kept.getIfPresent(key);
        return found == null ? null : (T) found.answer();
    }

    /** Keeps an answer. If the key has one already, it is replaced only if the new one is better than the old. */
    @SuppressWarnings("unchecked") // Equal keys have answers of one type.
    <T> void keep(Key<T> key, T answer, BiPredicate<T, T> isBetter) {
        long questionBytes = key.bytes();
        if (questionBytes <= LARGEST_KEPT_QUESTION) {
            Kept fresh = new Kept(answer, BYTES_PER_ENTRY + questionBytes + key.bytesOf(answer));
            kept.asMap().merge(key, fresh, (old, unused) -> isBetter.test(answer, (T) old.answer()) ? fresh : old);
        }
    }
}
