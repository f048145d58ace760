package io.wordladder.service;

import io.wordladder.WordLadderApplication;
import io.wordladder.dictionary.Dictionaries;
import io.wordladder.engine.Budget;
import io.wordladder.engine.Maze;
import io.wordladder.engine.Rules;
import io.wordladder.engine.ShortestLadders;
import org.springframework.boot.SpringApplication;
import org.springframework.context.support.GenericApplicationContext;

/** The HTTP benchmark's peer: the same server, with every search replaced by one ladder of typical length. */
public final class ConstantSearch extends LadderService {

    private final SearchMetrics metrics;
    private final ShortestLadders constant;

    ConstantSearch(Dictionaries dictionaries, SearchMetrics metrics, Settings settings) {
        super(dictionaries, metrics, settings);
        this.metrics = metrics;
        Rules rules = Rules.classic(dictionaries.find("en").graph(), 5);
        constant = new ShortestLadders(new Maze(rules, "black", "white", Budget.UNLIMITED));
    }

    @Override
    public ShortestLadders solve(Question question, Budget budget) {
        return metrics.time("ladder", () -> constant, ShortestLadders::found);
    }

    public static void main(String[] args) {
        SpringApplication application = new SpringApplication(WordLadderApplication.class);
        application.addInitializers((GenericApplicationContext context) ->
                context.registerBean(ConstantSearch.class, definition -> definition.setPrimary(true)));
        application.run(args);
    }
}
