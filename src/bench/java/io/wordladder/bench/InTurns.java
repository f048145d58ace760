package io.wordladder.bench;

import org.openjdk.jmh.annotations.AuxCounters;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.infra.Blackhole;

/** Times our side and a peer on the same work. A shared machine's speed drifts, and taking short turns cancels that. */
public abstract class InTurns extends Measured {
    /** Sums over the turns, in each of which both sides do all the work. */
    @State(Scope.Thread)
    @AuxCounters(AuxCounters.Type.EVENTS)
    public static class Clocks {
        public long ourNanos;
        public long peerNanos;
        public long queries;
    }

    private long peerNanos;

    /** Returns the number of queries that it answered. */
    abstract int runOurs(Blackhole sink);

    abstract void runPeer(Blackhole sink);

    /** Our side repeats its work for as long as the peer last took, so that both meet the same drift. */
    @Benchmark
    public void inTurns(Clocks clocks, Blackhole sink) {
        long start = System.nanoTime();
        int repeats = 0;
        int queries;
        do {
            queries = runOurs(sink);
            repeats++;
        } while (System.nanoTime() - start < peerNanos);
        long middle = System.nanoTime();
        runPeer(sink);
        peerNanos = System.nanoTime() - middle;
        clocks.ourNanos += (middle - start) / repeats;
        clocks.peerNanos += peerNanos;
        clocks.queries += queries;
    }
}
