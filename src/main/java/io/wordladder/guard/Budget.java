package io.wordladder.guard;

/**
 * The time and memory that one piece of work may use. Work reports to its budget as it goes. Either method may wait
 * for other requests to finish, and may throw a {@link Refusal}, so never call one while you hold a lock.
 */
public interface Budget {
    /** For work that no caller controls, such as indexing at start-up. */
    Budget UNLIMITED = new Budget() {
        @Override
        public void spend(long effort) {}

        @Override
        public void reserve(long bytes) {}
    };

    /**
     * Reports progress. One unit of effort is about one letter or word looked at. This waits if long work has to
     * queue for a core, and throws when the time is up.
     */
    void spend(long effort);

    /**
     * Asks for heap that the work will hold until it ends. This waits briefly for room, and throws if there is none.
     */
    void reserve(long bytes);
}
