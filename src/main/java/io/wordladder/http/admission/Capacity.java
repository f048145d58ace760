package io.wordladder.http.admission;

import io.micrometer.core.instrument.Gauge;
import io.micrometer.core.instrument.MeterRegistry;
import io.micrometer.core.instrument.binder.MeterBinder;
import io.wordladder.http.HttpSettings;
import java.util.Map;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.LongSupplier;
import org.springframework.beans.factory.annotation.Autowired;
import org.springframework.stereotype.Component;

/** What all requests share: the heap that the service itself does not need, and the cores. */
@Component
final class Capacity implements MeterBinder {
    static final long MIB = 1024 * 1024;
    static final long MAX_HEAP = Runtime.getRuntime().maxMemory();

    /** The heap that Spring, Tomcat and the OpenAPI document take. */
    private static final long FRAMEWORK_BYTES = 32 * MIB;

    private static final int REFUSALS_PER_CORE_SECOND = 15;

    /** Before JDK 21, a pause holds one of Tomcat's few threads. */
    private static final long LONGEST_PAUSE_NANOS =
            TimeUnit.SECONDS.toNanos(Runtime.version().feature() < 21 ? 1 : 5);

    /** For bodies as they arrive. They have their own pool, so that slow uploads cannot keep other work waiting. */
    final MemoryPool uploads;

    /** For parsed bodies, the work on them, and replies. */
    final MemoryPool work;

    /** Long work must have one to run; short work needs none. */
    final CoreQueue cores;

    private final long pauseNanos;
    private final AtomicLong lastPauseEnd = new AtomicLong(System.nanoTime());

    @Autowired
    Capacity(HttpSettings settings) {
        this(
                () -> MAX_HEAP - FRAMEWORK_BYTES - settings.applicationBytes().getAsLong(),
                Runtime.getRuntime().availableProcessors());
    }

    /** A fifth of the spare heap is left to connections and the garbage collector. */
    Capacity(LongSupplier spareBytes, int coreCount) {
        LongSupplier shared = () -> Math.max(spareBytes.getAsLong(), 16 * MIB);
        uploads = new MemoryPool(() -> shared.getAsLong() * 15 / 100, MIB / 2);
        work = new MemoryPool(() -> shared.getAsLong() * 65 / 100, 8 * MIB);
        // The queue is shorter than Tomcat's 200 threads, so that short work finds one on JDK 17 too.
        cores = new CoreQueue(coreCount, Math.max(2 * coreCount, Math.min(128, 32 * coreCount)));
        pauseNanos = TimeUnit.SECONDS.toNanos(1) / REFUSALS_PER_CORE_SECOND / coreCount;
    }

    /**
     * Spaces out the replies that say the service is busy. A caller that ignores Retry-After asks again at once, and
     * finding that its work is long takes a few milliseconds each time. An upload that has yet to be read and dropped
     * costs far more, so it waits a whole second.
     */
    void pauseBeforeRefusal(boolean uploadUnread) {
        long now = System.nanoTime();
        long end = lastPauseEnd.updateAndGet(
                last -> now + Math.min(Math.max(0, last - now + pauseNanos), LONGEST_PAUSE_NANOS));
        try {
            TimeUnit.NANOSECONDS.sleep(Math.max(end - now, uploadUnread ? TimeUnit.SECONDS.toNanos(1) : 0));
        } catch (InterruptedException stopping) {
            Thread.currentThread().interrupt();
        }
    }

    @Override
    public void bindTo(MeterRegistry registry) {
        Gauge.builder("ladder.long.requests", cores, CoreQueue::size)
                .description("Long requests that have a core or wait for one")
                .register(registry);
        Map.of("uploads", uploads, "work", work)
                .forEach((name, pool) -> Gauge.builder("ladder.memory.used.ratio", pool, MemoryPool::usedShare)
                        .description("The share of a memory budget that requests hold")
                        .tag("pool", name)
                        .register(registry));
    }
}
