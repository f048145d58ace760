package io.wordladder.web.admission;

import io.micrometer.core.instrument.Gauge;
import io.micrometer.core.instrument.MeterRegistry;
import io.micrometer.core.instrument.binder.MeterBinder;
import io.wordladder.dictionary.Dictionaries;
import java.util.concurrent.Semaphore;
import org.springframework.beans.factory.annotation.Autowired;
import org.springframework.stereotype.Component;

/** What all requests share: the heap that the service itself does not need, and the cores. */
@Component
final class Capacity implements MeterBinder {

    static final long MIB = 1024 * 1024;

    /** Spring, Tomcat and the OpenAPI document. */
    private static final long FRAMEWORK_BYTES = 32 * MIB;

    /** Bodies as they arrive. Apart from the rest, so that slow uploads cannot keep searches waiting. */
    final MemoryPool uploads;

    /** Parsed lists, indexes, searches and replies. */
    final MemoryPool work;

    /** One for each piece of long work that is running or waiting its turn. */
    final Semaphore seats;

    /** One for each core. Long work takes turns; short work needs none. */
    final Semaphore turns;

    @Autowired
    Capacity(Dictionaries dictionaries) {
        this(
                Runtime.getRuntime().maxMemory() - FRAMEWORK_BYTES - dictionaries.bytes(),
                Runtime.getRuntime().availableProcessors());
    }

    /** A fifth of the spare heap is left to connections and the garbage collector. */
    Capacity(long spareBytes, int cores) {
        long shared = Math.max(spareBytes, 16 * MIB);
        uploads = new MemoryPool(shared * 15 / 100, MIB / 2);
        work = new MemoryPool(shared * 65 / 100, 8 * MIB);
        // Fewer than Tomcat's 200 threads, so that short work finds one on JDK 17 too.
        seats = new Semaphore(Math.min(128, 32 * cores));
        turns = new Semaphore(cores, true);
    }

    @Override
    public void bindTo(MeterRegistry registry) {
        gauge("uploads", uploads, registry);
        gauge("work", work, registry);
    }

    private static void gauge(String name, MemoryPool pool, MeterRegistry registry) {
        Gauge.builder("ladder.memory.used.ratio", pool, MemoryPool::usedShare)
                .description("The share of a memory budget that requests hold")
                .tag("pool", name)
                .register(registry);
    }
}
