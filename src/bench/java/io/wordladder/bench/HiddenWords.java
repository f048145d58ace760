package io.wordladder.bench;

import io.wordladder.engine.model.Rules;
import org.openjdk.jmh.infra.Blackhole;

/** What hiding words costs: the queries of {@link NamedList}, beside the same with {@code showHidden}. */
public class HiddenWords extends NamedList {
    @Override
    void runPeer(Blackhole sink) {
        Rules showing = rules.withShowHidden(true);
        pairs.forEach(pair -> sink.consume(Workload.path(showing, pair.begin(), pair.target())));
    }
}
