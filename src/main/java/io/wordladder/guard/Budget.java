package io.wordladder.guard;

import java.util.function.Supplier;

/**
 * The time and memory that one request may use. Data structures report to it as they are built and read, so the
 * algorithms that use them need not. A report may throw a {@link Refusal} or {@link Postponed}, so never make one while
 * you hold a lock.
 */
public interface Budget {
    /** For work that no caller controls, such as indexing at start-up. */
    Budget UNLIMITED = new Budget() {
        @Override
        public void spend(long effort) {}

        @Override
        public void reserve(long bytes) {}

        @Override
        public void release(long bytes) {}
    };

    /** Reports progress, and throws if the work must stop. One unit of effort is about one letter or word looked at. */
    void spend(long effort);

    /**
     * Announces roughly how much effort is to come. Long work can then be postponed before it starts, when there is nothing
     * to throw away. The effort must still be reported as it is spent.
     */
    default void expect(long effort) {}

    /** Asks for heap, and throws if there is none. It is held until the request ends, unless it is released. */
    void reserve(long bytes);

    /** Gives back heap that was reserved. */
    void release(long bytes);

    /**
     * Does work whose result other requests may want at the same time. If one of them is at it already, this request is
     * postponed, and then gets that one's result or refusal.
     *
     * @param question is equal for equal work
     */
    default <T> T share(Object question, Supplier<T> work) {
        return work.get();
    }
}
