package io.wordladder.http.admission;

import io.micrometer.core.instrument.Gauge;
import io.micrometer.core.instrument.MeterRegistry;
import io.micrometer.core.instrument.binder.MeterBinder;
import io.wordladder.http.HttpSettings;
import java.util.Map;
import java.util.function.LongSupplier;
import org.springframework.beans.factory.annotation.Autowired;
import org.springframework.boot.tomcat.autoconfigure.TomcatServerProperties;
import org.springframework.stereotype.Component;

/** What all requests share: the heap that the service itself does not need, and the cores. */
@Component
final class Capacity implements MeterBinder {
    static final long MIB = 1024 * 1024;
    static final long MAX_HEAP = Runtime.getRuntime().maxMemory();

    /** The heap that Spring, Tomcat and the OpenAPI document take. */
    private static final long FRAMEWORK_BYTES = 24 * MIB;

    /** For bodies. They have their own pool, so that slow uploads cannot keep other work waiting. */
    final MemoryPool uploads;

    /** For parsed bodies, the work on them, and replies. */
    final MemoryPool work;

    final AdmissionQueue queue;

    @Autowired
    Capacity(HttpSettings settings, TomcatServerProperties tomcat) {
        this(
                () -> MAX_HEAP - FRAMEWORK_BYTES - settings.applicationBytes().getAsLong(),
                Runtime.getRuntime().availableProcessors(),
                mostWaiting(tomcat));
    }

    /** A fifth of the spare heap is left to connections, cached answers and the garbage collector. */
    Capacity(LongSupplier spareBytes, int cores, int mostWaiting) {
        LongSupplier shared = () -> Math.max(spareBytes.getAsLong(), 16 * MIB);
        uploads = new MemoryPool(() -> shared.getAsLong() * 15 / 100, MIB / 2);
        work = new MemoryPool(() -> shared.getAsLong() * 65 / 100, 8 * MIB);
        queue = new AdmissionQueue(cores, mostWaiting);
    }

    /** A waiting request keeps its connection and its thread. A quarter of each is left for requests that need not wait. */
    private static int mostWaiting(TomcatServerProperties tomcat) {
        int connections = tomcat.getMaxConnections() > 0 ? tomcat.getMaxConnections() : Integer.MAX_VALUE;
        return (int) (3L * Math.min(connections, tomcat.getThreads().getMax()) / 4);
    }

    @Override
    public void bindTo(MeterRegistry registry) {
        Gauge.builder("ladder.long.requests", queue, AdmissionQueue::longRequests)
                .description("Long requests that have a core or wait for one")
                .register(registry);
        Gauge.builder("ladder.waiting.requests", queue, AdmissionQueue::waiting)
                .description("Requests that wait for a core, for memory or for another's answer")
                .register(registry);
        Map.of("uploads", uploads, "work", work)
                .forEach((name, pool) -> Gauge.builder("ladder.memory.used.ratio", pool, MemoryPool::usedShare)
                        .description("The share of a memory budget that requests hold")
                        .tag("pool", name)
                        .register(registry));
    }
}
