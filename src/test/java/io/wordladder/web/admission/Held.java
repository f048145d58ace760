package io.wordladder.web.admission;

import java.util.function.Consumer;

/** A request that has taken something, and keeps it until it is closed. */
final class Held implements AutoCloseable {
    private final RequestBudget budget;

    Held(Capacity capacity, Consumer<RequestBudget> take) {
        budget = new RequestBudget(capacity, () -> false);
        take.accept(budget);
    }

    static Held core(Capacity capacity) {
        return new Held(capacity, RequestBudget::awaitCore);
    }

    /** Holds memory but no core, as a request does while its reply is being sent. */
    static Held memory(Capacity capacity, long bytes) {
        return new Held(capacity, budget -> budget.coverBufferedReply(bytes));
    }

    @Override
    public void close() {
        budget.close();
    }
}
