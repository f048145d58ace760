package io.wordladder.service;

import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import io.wordladder.guard.Refusal;
import java.util.Objects;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ConcurrentMap;
import java.util.function.Supplier;
import java.util.function.ToLongFunction;
import java.util.stream.Stream;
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

    private static final int BYTES_PER_TEXT = 48;

    /**
     * A larger question is not shared. Reading it may have been long work, and then it has a core, which it must not
     * hold while it waits.
     */
    private static final int LARGEST_QUESTION = 256 << 10;

    /**
     * A question, by value.
     *
     * @param kind tells apart the answers to one question
     * @param bytes the heap that the caller's texts in the question take
     */
    record Key(String kind, Object question, long bytes) {
        boolean isTooLarge() {
            return bytes > LARGEST_QUESTION;
        }
    }

    private record Kept(Object answer, long bytes) {}

    private final Cache<Key, Kept> kept = Caffeine.newBuilder()
            .maximumWeight(MOST_BYTES)
            .weigher((Key key, Kept value) ->
                    (int) Math.min(Integer.MAX_VALUE, BYTES_PER_ENTRY + key.bytes() + value.bytes()))
            .executor(Runnable::run)
            .build();

    private final ConcurrentMap<Key, CompletableFuture<Object>> underWay = new ConcurrentHashMap<>();

    /** About how much heap a caller's texts take. */
    static long bytesOf(Stream<@Nullable String> texts) {
        return texts.mapToLong(text -> text == null ? 0 : BYTES_PER_TEXT + 2L * text.length())
                .sum();
    }

    /** The kept answer, or else the result of the work. If the work is refused, so are all who waited for it. */
    @SuppressWarnings("unchecked") // A key's kind decides the type of its answer.
    <T> T share(Key key, Supplier<T> work, ToLongFunction<T> bytes) {
        T known = find(key);
        if (known != null || key.isTooLarge()) {
            return known != null ? known : work.get();
        }
        CompletableFuture<Object> own = new CompletableFuture<>();
        CompletableFuture<Object> first = underWay.putIfAbsent(key, own);
        if (first == null) {
            try {
                // Another request may have finished since the look above.
                T answer = Objects.requireNonNullElseGet(find(key), work);
                keep(key, answer, bytes.applyAsLong(answer));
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

    @SuppressWarnings({"unchecked", "TypeParameterUnusedInFormals"})
    <T> @Nullable T find(Key key) {
        Kept found = key.isTooLarge() ? null : kept.getIfPresent(key);
        return found == null ? null : (T) found.answer();
    }

    /** Of two answers for one key, the larger stays: it is the one that has got further. */
    void keep(Key key, Object answer, long bytes) {
        if (!key.isTooLarge()) {
            kept.asMap().merge(key, new Kept(answer, bytes), (old, fresh) -> fresh.bytes() > old.bytes() ? fresh : old);
        }
    }
}
