package io.wordladder.engine.model;

/**
 * The time and memory that one caller's work may use. The engine reports to its budget as it goes, and a budget stops the work
 * by throwing an exception of its own.
 */
public interface Budget {
    /** For work that needs no limits, such as indexing at start-up. */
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

    /** Asks for heap, and throws if there is none. It is held until the work ends, unless it is released. */
    void reserve(long bytes);

    /** Gives back heap that was reserved. */
    void release(long bytes);

    /** The most digits that a count of ladders may have. Counting takes time and memory in proportion to them. */
    default int maxCountDigits() {
        return 10_000;
    }
}
