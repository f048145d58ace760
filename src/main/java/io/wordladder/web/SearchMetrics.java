package io.wordladder.web;

import io.micrometer.core.instrument.Meter;
import io.micrometer.core.instrument.MeterRegistry;
import io.micrometer.core.instrument.Timer;
import io.wordladder.web.admission.MustQueueException;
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
public class SearchMetrics {
    private record Labels(String operation, String outcome) {}

    private final Meter.MeterProvider<Timer> timers;
    private final Map<Labels, Timer> known = new ConcurrentHashMap<>();

    public SearchMetrics(MeterRegistry registry) {
        Stream<Duration> buckets = Stream.iterate(Duration.ofNanos(10_000), bound -> bound.multipliedBy(10));
        Timer.Builder timer = Timer.builder("ladder.search").description("Time spent working out an answer");
        timer.serviceLevelObjectives(buckets.limit(7).toArray(Duration[]::new));
        timers = timer.withRegistry(registry);
    }

    /** Times work that has an answer whenever it ends. */
    public <T> T time(String operation, Supplier<T> search) {
        return time(operation, result -> true, search);
    }

    public <T> T time(String operation, Predicate<T> found, Supplier<T> search) {
        long start = System.nanoTime();
        try {
            T result = search.get();
            record(operation, found.test(result) ? "found" : "none", start);
            return result;
        } catch (MustQueueException startsOver) {
            // The search will run again, and is recorded then.
            throw startsOver;
        } catch (RuntimeException stopped) {
            record(operation, "stopped", start);
            throw stopped;
        }
    }

    private void record(String operation, String outcome, long start) {
        Timer timer = known.computeIfAbsent(new Labels(operation, outcome), this::timer);
        timer.record(System.nanoTime() - start, TimeUnit.NANOSECONDS);
    }

    private Timer timer(Labels labels) {
        return timers.withTags("operation", labels.operation(), "outcome", labels.outcome());
    }
}
