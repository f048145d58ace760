package io.wordladder.engine.model;

/**
 * The time and memory that one caller's work may use. The engine reports to its budget as it goes, and a budget stops
 * the work by throwing an exception of its own. By default, nothing is limited.
 */
public interface Budget {

    Budget UNLIMITED = new Budget() {};

    /** Reports progress, and throws if the work must stop. One unit of effort is about one letter or word looked at. */
    default void spend(long effort) {}

    /** Asks for heap, and throws if there is none. It is held until the work ends, unless it is released. */
    default void reserve(long bytes) {}

    default void release(long bytes) {}

    /** The most digits that a count of ladders may have. Counting takes time and memory in proportion to them. */
    default int maxCountDigits() {
        return 100;
    }
}
