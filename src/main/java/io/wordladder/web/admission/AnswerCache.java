package io.wordladder.web.admission;

import static java.util.concurrent.TimeUnit.NANOSECONDS;

import com.github.benmanes.caffeine.cache.AsyncCache;
import com.github.benmanes.caffeine.cache.Caffeine;
import io.wordladder.web.errors.ErrorCode;
import io.wordladder.web.errors.Refusal;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.BooleanSupplier;
import java.util.function.Supplier;
import java.util.function.ToLongFunction;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Component;

/**
 * Keeps answers about dictionaries that take long to work out, within a bound on their bytes. Requests that ask at the
 * same time share one run of the work, and only the one that does it takes a core.
 */
@Component
@SuppressWarnings("unchecked") // Equal keys have values of one type.
public class AnswerCache {

    static final long MOST_BYTES = Math.min(16 << 20, Runtime.getRuntime().maxMemory() / 32);

    /** What an entry takes with a small answer: the cache's node, the key, the future and a few objects. */
    private static final int BYTES_PER_ENTRY = 500;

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

    /** The kept answer, or else the result of the work, which must be no more than a few small objects. */
    public <T> T get(CacheKey key, RequestBudget budget, Supplier<T> work) {
        return get(key, budget, work, small -> 0);
    }

    /** The same for an answer of any size. {@code bytes} says about how much heap it holds. */
    public <T> T get(CacheKey key, RequestBudget budget, Supplier<T> work, ToLongFunction<T> bytes) {
        while (true) {
            Pending own = new Pending();
            Pending first = (Pending) cache.get(key, (unused, executor) -> own);
            Kept kept = first.equals(own) ? workOut(own, work, bytes, budget) : await(first, budget);
            if (kept != null) {
                return (T) kept.value();
            }
            cache.asMap().remove(key, first);
        }
    }

    private static <T> Kept workOut(Pending pending, Supplier<T> work, ToLongFunction<T> bytes, RequestBudget budget) {
        BooleanSupplier wasAwaited = budget.isAwaitedByOthers;
        Kept kept = null;
        try {
            // This may be a part of another answer, for which others wait.
            budget.isAwaitedByOthers = () -> pending.waiters.get() > 0 || wasAwaited.getAsBoolean();
            budget.awaitCore();
            T answer = work.get();
            kept = new Kept(answer, bytes.applyAsLong(answer));
            return kept;
        } catch (RuntimeException failure) {
            // That one request was turned away says nothing about the others.
            boolean wasTurnedAway = failure instanceof Refusal refusal && refusal.code() == ErrorCode.BUSY;
            if (!wasTurnedAway) {
                pending.failure = failure;
            }
            throw failure;
        } finally {
            budget.isAwaitedByOthers = wasAwaited;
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
