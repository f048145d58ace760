package io.wordladder.service;

import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import io.wordladder.guard.Refusal;
import java.util.Objects;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ConcurrentMap;
import java.util.function.BiPredicate;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Component;

/**
 * Keeps answers about dictionaries that take long to work out, within a bound on their bytes. An answer that many ask
 * for at once is worked out by the first of them, under its budget, while the others wait.
 */
@Component
public class AnswerCache {
    public static final long MOST_BYTES =
            Math.min(16 << 20, Runtime.getRuntime().maxMemory() / 32);

    /** What an entry takes besides its words: the cache's node, and the records of its question and answer. */
    private static final int BYTES_PER_ENTRY = 600;

    /**
     * A larger question is not shared. Reading it may have been long work, and then it has a core, which it must not
     * hold while it waits.
     */
    private static final int LARGEST_QUESTION = 256 << 10;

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

    private final ConcurrentMap<Key<?>, CompletableFuture<Object>> underWay = new ConcurrentHashMap<>();

    /** The kept answer, or else the result of the work. If the work is refused, so are all who waited for it. */
    @SuppressWarnings("unchecked") // Equal keys have answers of one type.
    <T> T share(Key<T> key, Supplier<T> work) {
        T known = find(key);
        if (known != null || key.bytes() > LARGEST_QUESTION) {
            return known != null ? known : work.get();
        }
        CompletableFuture<Object> own = new CompletableFuture<>();
        CompletableFuture<Object> first = underWay.putIfAbsent(key, own);
        if (first == null) {
            try {
                // Another request may have finished since the look above.
                T answer = Objects.requireNonNullElseGet(find(key), work);
                keep(key, answer, (fresh, old) -> true);
                own.complete(answer);
            } catch (RuntimeException | Error failure) {
                own.completeExceptionally(failure);
            } finally {
                underWay.remove(key);
            }
        }
        try {
            return (T) (first == null ? own : first).join();
        } catch (CompletionException failed) {
            throw failed.getCause() instanceof Refusal refusal ? refusal : failed;
        }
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
        if (questionBytes <= LARGEST_QUESTION) {
            Kept fresh = new Kept(answer, BYTES_PER_ENTRY + questionBytes + key.bytesOf(answer));
            kept.asMap().merge(key, fresh, (old, unused) -> isBetter.test(answer, (T) old.answer()) ? fresh : old);
        }
    }
}
