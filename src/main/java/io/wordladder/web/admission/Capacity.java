package io.wordladder.web.admission;

import io.micrometer.core.instrument.Gauge;
import io.micrometer.core.instrument.MeterRegistry;
import io.micrometer.core.instrument.binder.MeterBinder;
import io.wordladder.settings.Settings;
import io.wordladder.text.Units;
import io.wordladder.web.errors.ErrorCode;
import io.wordladder.web.errors.Refusal;
import java.util.concurrent.Semaphore;
import java.util.function.Supplier;
import org.springframework.beans.factory.annotation.Autowired;
import org.springframework.boot.tomcat.autoconfigure.TomcatServerProperties;
import org.springframework.boot.web.server.autoconfigure.ServerProperties;
import org.springframework.stereotype.Component;

/**
 * What all requests share: the cores, the heap that the service does not need for itself, and the places in which to
 * wait.
 */
@Component
public final class Capacity implements MeterBinder {
    static final long MIB = 1024 * 1024;
    private static final int CORES = Runtime.getRuntime().availableProcessors();
    private static final long MAX_HEAP = Runtime.getRuntime().maxMemory();

    /** The heap that Spring, Tomcat and the OpenAPI document take. */
    private static final long FRAMEWORK_BYTES = 24 * MIB;

    /** Tomcat's buffers and the thread of a connection whose request is under way. */
    private static final long BYTES_PER_CONNECTION = 128 * 1024;

    final Semaphore cores;

    final MemoryPool memory;
    final Semaphore waitingPlaces;
    final Settings.Limits limits;
    private final int coreCount;
    private final int mostWaiting;

    @Autowired
    Capacity(Settings settings, ServerProperties server, TomcatServerProperties tomcat) {
        this(settings.limits(), CORES, spareBytes(server, tomcat), mostWaiting(tomcat));
    }

    public Capacity(Settings.Limits limits, int coreCount, long spareBytes, int mostWaiting) {
        this.limits = limits;
        this.coreCount = coreCount;
        this.mostWaiting = mostWaiting;
        cores = new Semaphore(coreCount, /* fair= */ true);

        memory = new MemoryPool(spareBytes);
        waitingPlaces = new Semaphore(mostWaiting);
    }

    /**
     * As many connections as can all be in mid-request within a quarter of the heap that is left after its first 64
     * MiB.
     */
    public static int defaultMaxConnections() {
        return (int) Math.max(64, Math.min(8192, (MAX_HEAP - 64 * MIB) / 4 / BYTES_PER_CONNECTION));
    }

    /**
     * HTTP/2 doubles the connections' share, since a connection can then carry several requests. A sixteenth is for the
     * collector.
     */
    private static long spareBytes(ServerProperties server, TomcatServerProperties tomcat) {
        long connections = Math.min(maxConnections(tomcat), defaultMaxConnections());
        long forConnections =
                BYTES_PER_CONNECTION * connections * (server.getHttp2().isEnabled() ? 2 : 1);
        return MAX_HEAP - MAX_HEAP / 16 - FRAMEWORK_BYTES - AnswerCache.MOST_BYTES - forConnections;
    }

    /**
     * A waiting request keeps its connection and its thread. A quarter of each is left for requests that need not wait.
     */
    private static int mostWaiting(TomcatServerProperties tomcat) {
        return (int) (3L * Math.min(maxConnections(tomcat), tomcat.getThreads().getMax()) / 4);
    }

    private static int maxConnections(TomcatServerProperties tomcat) {
        return tomcat.getMaxConnections() > 0 ? tomcat.getMaxConnections() : Integer.MAX_VALUE;
    }

    /** Takes heap away from requests for good, for a dictionary. It is refused if they hold too much just now. */
    public void setAside(long bytes) {
        if (!memory.tryShrink(bytes)) {
            throw busy();
        }
    }

    /** Refuses a body of so many bytes if it is past its limit, or if the heap that it takes could never be had. */
    void checkBodySize(long bytes, long heap) {
        if (bytes > limits.bodySize().toBytes()) {
            throw ErrorCode.BODY_TOO_LARGE.refusal("the body is past the body-size limit of "
                    + Units.of(limits.bodySize()) + "; send a shorter list, or name a dictionary");
        }
        if (heap > memory.mostToPark()) {
            throw neverFits(ErrorCode.BODY_TOO_LARGE);
        }
    }

    static Refusal neverFits(ErrorCode code) {
        String remedy = code == ErrorCode.BODY_TOO_LARGE ? "ask with a shorter list" : "ask for less at a time";
        return code.refusal("this request could never fit the service's heap of " + MAX_HEAP / MIB + " MiB; " + remedy
                + ", or give the service more memory");
    }

    static Refusal busy() {
        return ErrorCode.BUSY.refusal("the service is busy with large requests; try again after Retry-After seconds");
    }

    /** The requests that have a core or wait for one. */
    int heavyRequests() {
        return coreCount - cores.availablePermits() + cores.getQueueLength();
    }

    int waitingRequests() {
        return mostWaiting - waitingPlaces.availablePermits();
    }

    @Override
    public void bindTo(MeterRegistry registry) {
        Gauge.builder("ladder.long.requests", this::heavyRequests)
                .description("Slow requests that have a core or wait for one")
                .register(registry);
        Gauge.builder("ladder.waiting.requests", this::waitingRequests)
                .description("Requests that wait for a core, for memory or for another's answer")
                .register(registry);
        memoryGauge("uploads", memory::parkedShare).register(registry);
        memoryGauge("work", memory::usedShare).register(registry);
    }

    private static Gauge.Builder<?> memoryGauge(String pool, Supplier<Number> share) {
        return Gauge.builder("ladder.memory.used.ratio", share)
                .description("The share of a memory budget that requests hold")
                .tag("pool", pool);
    }
}
