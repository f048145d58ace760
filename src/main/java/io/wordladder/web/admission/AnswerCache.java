package io.wordladder.web.admission;

import com.github.benmanes.caffeine.cache.AsyncCache;
import com.github.benmanes.caffeine.cache.Caffeine;
import io.wordladder.web.errors.ErrorCode;
import io.wordladder.web.errors.Refusal;
import java.io.OutputStream;
import java.security.DigestOutputStream;
import java.security.MessageDigest;
import java.util.HexFormat;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Supplier;
import java.util.function.ToLongFunction;
import org.apache.commons.codec.digest.DigestUtils;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Component;
import tools.jackson.databind.json.JsonMapper;

/**
 * Keeps answers about dictionaries that take long to work out, within a bound on their bytes. Requests that ask at the same time
 * share one run of the work, and only the one that does it takes a core.
 */
@Component
public class AnswerCache {
    static final long MOST_BYTES = Math.min(16 << 20, Runtime.getRuntime().maxMemory() / 32);

    /** What an entry takes besides its answer: the cache's node, the key and the future. */
    private static final int BYTES_PER_ENTRY = 400;

    /** Stands for a question by the hash of its JSON, so that a key is small and quick to compare, however long the question is. */
    public record Key(String sha256) {
        public static Key of(Object... parts) {
            MessageDigest digest = DigestUtils.getSha256Digest();
            JsonMapper.shared().writeValue(new DigestOutputStream(OutputStream.nullOutputStream(), digest), parts);
            return new Key(HexFormat.of().formatHex(digest.digest()));
        }
    }

    private record Kept(Object answer, long bytes) {}

    /** An answer that is being worked out. A failure completes it with null, which makes Caffeine forget it without a log line. */
    private static final class Pending extends CompletableFuture<@Nullable Kept> {
        final CountDownLatch ended = new CountDownLatch(1);
        final AtomicInteger waiters = new AtomicInteger();
        volatile @Nullable RuntimeException failure;
    }

    private final AsyncCache<Key, Kept> cache = Caffeine.newBuilder()
            .maximumWeight(MOST_BYTES)
            .weigher((Key key, Kept kept) -> (int) Math.min(Integer.MAX_VALUE, BYTES_PER_ENTRY + kept.bytes()))
            .executor(Runnable::run)
            .buildAsync();

    /** The kept answer, or else the result of the work. {@code bytes} says how much heap an answer takes. */
    @SuppressWarnings("unchecked") // Equal keys have answers of one type.
    public <T> T get(Key key, ToLongFunction<T> bytes, Supplier<T> work) {
        while (true) {
            Pending own = new Pending();
            Pending first = (Pending) cache.get(key, (unused, executor) -> own);
            if (first.equals(own)) {
                return workOut(own, bytes, work);
            }
            Kept kept = await(first);
            if (kept != null) {
                return (T) kept.answer();
            }
            cache.asMap().remove(key, first);
        }
    }

    private static <T> T workOut(Pending pending, ToLongFunction<T> bytes, Supplier<T> work) {
        RequestBudget budget = RequestBudget.current();
        Kept kept = null;
        try {
            budget.workFor(() -> pending.waiters.get() > 0);
            budget.awaitCore();
            T answer = work.get();
            kept = new Kept(answer, bytes.applyAsLong(answer));
            return answer;
        } catch (RuntimeException failure) {
            // That one request was turned away says nothing about the others.
            pending.failure = failure instanceof Refusal refusal && refusal.code() == ErrorCode.BUSY ? null : failure;
            throw failure;
        } finally {
            pending.complete(kept);
            pending.ended.countDown();
        }
    }

    /** Returns null if the other request has given the work up. */
    private static @Nullable Kept await(Pending pending) {
        if (!pending.isDone()) {
            pending.waiters.incrementAndGet();
            try {
                RequestBudget.current().awaitAnswer(nanos -> pending.ended.await(nanos, TimeUnit.NANOSECONDS));
            } finally {
                pending.waiters.decrementAndGet();
            }
        }
        RuntimeException failure = pending.failure;
        if (failure != null) {
            throw failure;
        }
        return pending.join();
    }

    /** An object that requests share and add to. Call {@link #put} afterwards, to say how large it has become. */
    @SuppressWarnings("unchecked") // Equal keys have answers of one type.
    public <T> T getOrCreate(Key key, Supplier<T> empty) {
        return (T)
                cache.synchronous().get(key, unused -> new Kept(empty.get(), 0)).answer();
    }

    public void put(Key key, Object value, long bytes) {
        cache.synchronous().put(key, new Kept(value, bytes));
    }
}
