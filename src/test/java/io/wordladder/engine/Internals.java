package io.wordladder.engine;

import io.wordladder.dictionary.Dictionary;
import io.wordladder.engine.draw.EndChoice;
import io.wordladder.engine.index.DictionaryGraph;
import io.wordladder.engine.index.Subgraph;

/** Lets tests of the engine's parts get at the graph behind a list. */
public final class Internals {
    private Internals() {}

    public static DictionaryGraph of(Dictionary dictionary) {
        return dictionary.words().graph;
    }

    public static EndChoice endsOf(Dictionary dictionary) {
        return new EndChoice(of(dictionary), dictionary.words().ends);
    }

    public static Ladders ladders(Subgraph allowed, String begin, String target) {
        return new Ladders(allowed, begin, target);
    }
}
