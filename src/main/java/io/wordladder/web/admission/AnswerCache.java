package io.wordladder.web.admission;

import static java.util.concurrent.TimeUnit.NANOSECONDS;

import com.github.benmanes.caffeine.cache.AsyncCache;
import com.github.benmanes.caffeine.cache.Caffeine;
import io.wordladder.web.errors.ErrorCode;
import io.wordladder.web.errors.Refusal;
import java.io.OutputStream;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.BooleanSupplier;
import java.util.function.Supplier;
import org.apache.commons.io.output.CountingOutputStream;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Component;
import tools.jackson.databind.json.JsonMapper;

/**
 * Keeps answers about dictionaries that take long to work out, within a bound on their bytes. Requests that ask at the
 * same time share one run of the work, and only the one that does it takes a core.
 */
@Component
@SuppressWarnings("unchecked") // Equal keys have values of one type.
public class AnswerCache {

    static final long MOST_BYTES = Math.min(16 << 20, Runtime.getRuntime().maxMemory() / 32);

    /** What an entry takes besides its answer: the cache's node, the key and the future. */
    private static final int BYTES_PER_ENTRY = 400;

    /** An answer takes at most about this much heap for each byte of its JSON. */
    private static final int HEAP_PER_JSON_BYTE = 4;

    private record Kept(Object value, long bytes) {}

    /**
     * An answer that is being worked out. A failure completes it with null, which makes Caffeine forget it without a
     * log line.
     */
    private static final class Pending extends CompletableFuture<@Nullable Kept> {
        final CountDownLatch ended = new CountDownLatch(1);
        final AtomicInteger waiters = new AtomicInteger();
        volatile @Nullable RuntimeException failure;
    }

    private final AsyncCache<CacheKey, Kept> cache = Caffeine.newBuilder()
            .maximumWeight(MOST_BYTES)
            .weigher((CacheKey key, Kept kept) -> (int) Math.min(Integer.MAX_VALUE, BYTES_PER_ENTRY + kept.bytes()))
            .executor(Runnable::run)
            .buildAsync();

    /** The kept answer, or else the result of the work. */
    public <T> T get(CacheKey key, RequestBudget budget, Supplier<T> work) {
        while (true) {
            Pending own = new Pending();
            Pending first = (Pending) cache.get(key, (unused, executor) -> own);
            Kept kept = first.equals(own) ? workOut(own, work, budget) : await(first, budget);
            if (kept != null) {
                return (T) kept.value();
            }
            cache.asMap().remove(key, first);
        }
    }

    private static Kept workOut(Pending pending, Supplier<?> work, RequestBudget budget) {
        BooleanSupplier wasAwaited = budget.isAwaitedByOthers;
        Kept kept = null;
        try {
            // This may be a part of another answer, for which others wait.
            budget.isAwaitedByOthers = () -> pending.waiters.get() > 0 || wasAwaited.getAsBoolean();
            budget.awaitCore();
            Object answer = work.get();
            CountingOutputStream json = new CountingOutputStream(OutputStream.nullOutputStream());
            JsonMapper.shared().writeValue(json, answer);
            kept = new Kept(answer, HEAP_PER_JSON_BYTE * json.getByteCount());
            return kept;
        } catch (RuntimeException failure) {
            // That one request was turned away says nothing about the others.
            boolean wasTurnedAway = failure instanceof Refusal refusal && refusal.code() == ErrorCode.BUSY;
            if (!wasTurnedAway) {
                pending.failure = failure;
            }
            throw failure;
        } finally {
            pending.complete(kept);
            pending.ended.countDown();
        }
    }

    /** Returns null if the other request has given the work up. */
    private static @Nullable Kept await(Pending pending, RequestBudget budget) {
        if (!pending.isDone()) {
            pending.waiters.incrementAndGet();
            try {
                budget.awaitAnswer(nanos -> pending.ended.await(nanos, NANOSECONDS));
            } finally {
                pending.waiters.decrementAndGet();
            }
        }
        if (pending.failure != null) {
            throw pending.failure;
        }
        return pending.join();
    }

    /** An object that requests share and add to. Call {@link #put} afterwards, to say how large it has become. */
    public <T> T getOrCreate(CacheKey key, Supplier<T> empty) {
        return (T)
                cache.synchronous().get(key, unused -> new Kept(empty.get(), 0)).value();
    }

    public void put(CacheKey key, Object value, long bytes) {
        cache.synchronous().put(key, new Kept(value, bytes));
    }
}
