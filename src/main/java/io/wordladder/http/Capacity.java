package io.wordladder.http;

import io.micrometer.core.instrument.Gauge;
import io.micrometer.core.instrument.MeterRegistry;
import io.micrometer.core.instrument.binder.MeterBinder;
import java.util.Map;
import java.util.concurrent.Semaphore;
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

    /** For bodies as they arrive. They have their own pool, so that slow uploads cannot keep other work waiting. */
    final MemoryPool uploads;

    /** For parsed bodies, the work on them, and replies. */
    final MemoryPool work;

    /** One permit for each piece of long work that may be running or queueing. */
    final Semaphore queue;

    /** One permit for each core. Long work must hold one to run; short work needs none. */
    final Semaphore cores;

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
        queue = new Semaphore(Math.min(128, 32 * coreCount));
        cores = new Semaphore(coreCount, true);
    }

    @Override
    public void bindTo(MeterRegistry registry) {
        Map.of("uploads", uploads, "work", work)
                .forEach((name, pool) -> Gauge.builder("ladder.memory.used.ratio", pool, MemoryPool::usedShare)
                        .description("The share of a memory budget that requests hold")
                        .tag("pool", name)
                        .register(registry));
    }
}
