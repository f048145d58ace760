package io.wordladder.engine.model;

import java.util.List;

/** As much of one series as anybody has drawn. Callers may share it, and so go on from each other's work. */
public final class Progress {

    private List<Ends> pairs = List.of();
    private boolean hasEnded;

    public synchronized List<Ends> pairs() {
        return pairs;
    }

    /** Whether {@link #pairs} has at least so many puzzles, or all that there are. */
    public synchronized boolean reaches(int count) {
        return pairs.size() >= count || hasEnded;
    }

    /** Takes the first puzzles of the series, unless another caller has got further. */
    public synchronized void advance(List<Ends> drawn, boolean areAll) {
        pairs = drawn.size() > pairs.size() ? List.copyOf(drawn) : pairs;
        hasEnded |= areAll;
    }

    /** About how much heap it holds now. */
    public long bytes() {
        return (long) (HeapSize.SMALL_OBJECT + HeapSize.LIST_ENTRY) * pairs().size();
    }
}
