package io.wordladder.service;

import io.micrometer.core.instrument.MeterRegistry;
import io.micrometer.core.instrument.Timer;
import java.time.Duration;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.TimeUnit;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.springframework.stereotype.Component;

/** Records {@code ladder_search_seconds}, by operation and outcome. Neither tag holds a caller's text. */
@Component
class SearchMetrics {

    private static final Duration[] BUCKETS = Stream.iterate(Duration.ofNanos(10_000), bound -> bound.multipliedBy(10))
            .limit(7)
            .toArray(Duration[]::new);

    private record Key(String operation, String outcome) {}

    private final MeterRegistry registry;
    private final Map<Key, Timer> timers = new ConcurrentHashMap<>();

    SearchMetrics(MeterRegistry registry) {
        this.registry = registry;
    }

    /** Times work that has an answer whenever it ends. */
    <T> T time(String operation, Supplier<T> search) {
        return time(operation, result -> true, search);
    }

    <T> T time(String operation, Predicate<T> found, Supplier<T> search) {
        long start = System.nanoTime();
        String outcome = "stopped";
        try {
            T result = search.get();
            outcome = found.test(result) ? "found" : "none";
            return result;
        } finally {
            timers.computeIfAbsent(new Key(operation, outcome), this::register)
                    .record(System.nanoTime() - start, TimeUnit.NANOSECONDS);
        }
    }

    private Timer register(Key key) {
        return Timer.builder("ladder.search")
                .description("Time spent working out an answer")
                .tags("operation", key.operation(), "outcome", key.outcome())
                .serviceLevelObjectives(BUCKETS)
                .register(registry);
    }
}
