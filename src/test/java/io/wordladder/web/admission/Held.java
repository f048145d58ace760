package io.wordladder.web.admission;

import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.function.Consumer;

/** A request that has taken something, and keeps it until it is closed. It has a thread of its own, as every request does. */
final class Held implements AutoCloseable {
    private final ExecutorService thread = Executors.newSingleThreadExecutor();
    private final RequestBudget budget;

    Held(Capacity capacity, Consumer<RequestBudget> take) {
        budget = CompletableFuture.supplyAsync(() -> new RequestBudget(capacity, () -> false), thread)
                .join();
        CompletableFuture.runAsync(() -> take.accept(budget), thread).join();
    }

    static Held core(Capacity capacity) {
        return new Held(capacity, RequestBudget::awaitCore);
    }

    @Override
    public void close() {
        if (!thread.isShutdown()) {
            CompletableFuture.runAsync(budget::close, thread).join();
            thread.shutdown();
        }
    }
}
