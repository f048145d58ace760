package io.wordladder.oracle;

import io.wordladder.engine.model.Budget;

/** A budget that adds up what is reported to it, and fails work that reports more than it allows. */
public final class Effort implements Budget {
    private final long mostEffort;
    private final long mostBytes;
    private long effort;
    private long bytes;
    private long peakBytes;

    public Effort(long mostEffort, long mostBytes) {
        this.mostEffort = mostEffort;
        this.mostBytes = mostBytes;
    }

    public Effort() {
        this(Long.MAX_VALUE, Long.MAX_VALUE);
    }

    @Override
    public void spend(long more) {
        effort += more;
        if (effort > mostEffort) {
            throw new AssertionError("too much effort");
        }
    }

    @Override
    public void reserve(long more) {
        bytes += more;
        peakBytes = Math.max(peakBytes, bytes);
        if (bytes > mostBytes) {
            throw new AssertionError("too much memory");
        }
    }

    @Override
    public void release(long fewer) {
        bytes -= fewer;
    }

    public long effort() {
        return effort;
    }

    public long peakBytes() {
        return peakBytes;
    }
}
