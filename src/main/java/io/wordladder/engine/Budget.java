package io.wordladder.engine;

/** What one piece of work may use. Either method stops the work by throwing. */
public interface Budget {

    /** For work that no caller controls, such as indexing at start-up. */
    Budget UNLIMITED = new Budget() {
        @Override
        public void spend(long effort) {}

        @Override
        public void reserve(long bytes) {}
    };

    /** Reports progress. One unit of effort is about one letter or word looked at. */
    void spend(long effort);

    /** Asks for heap that the work will hold until it ends. */
    void reserve(long bytes);
}
