package io.wordladder.oracle;

import io.wordladder.engine.index.IntList;
import io.wordladder.engine.index.Neighbors;
import io.wordladder.engine.index.Subgraph;
import io.wordladder.engine.index.WordGraph;
import io.wordladder.engine.model.Budget;
import io.wordladder.engine.model.Rules;
import java.util.concurrent.atomic.AtomicLong;

/** A subgraph that counts the neighbours which it is asked to list, and fails a search that needs too many. */
public final class CountingSubgraph extends Subgraph {
    private final Rules rules;
    private final AtomicLong left;

    public CountingSubgraph(WordGraph graph, Rules rules, long mostNeighbors) {
        this(graph, rules, new AtomicLong(mostNeighbors));
    }

    private CountingSubgraph(WordGraph graph, Rules rules, AtomicLong left) {
        super(graph, rules, Budget.UNLIMITED);
        this.rules = rules;
        this.left = left;
    }

    @Override
    public Subgraph withMaxRarity(int rarest) {
        return new CountingSubgraph(graph(), rules.withMaxRarity(Math.min(rarest, rules.maxRarity())), left);
    }

    @Override
    public void addNeighbors(IntList words, int from, int to, Neighbors out) {
        super.addNeighbors(words, from, to, out);
        count(to - from + out.size());
    }

    @Override
    public void addNeighbors(int word, Neighbors out) {
        super.addNeighbors(word, out);
        count(1 + out.size());
    }

    @Override
    public int[] listedNeighbors(String word) {
        int[] found = super.listedNeighbors(word);
        count(1 + found.length);
        return found;
    }

    private void count(int listed) {
        if (left.addAndGet(-listed) < 0) {
            throw new AssertionError("too many neighbours were listed");
        }
    }
}
