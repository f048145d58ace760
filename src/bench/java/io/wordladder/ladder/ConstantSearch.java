package io.wordladder.ladder;

import io.wordladder.Services;
import io.wordladder.WordLadderApplication;
import io.wordladder.dictionary.Dictionaries;
import io.wordladder.ladder.LadderQuestions.Question;
import io.wordladder.ladder.LadderReplies.LadderReply;
import io.wordladder.settings.Settings;
import io.wordladder.web.SearchMetrics;
import io.wordladder.web.admission.AnswerCache;
import java.util.Map;
import org.springframework.boot.SpringApplication;
import org.springframework.context.support.GenericApplicationContext;

/** The HTTP benchmark's peer: the same server, with every search replaced by one ladder of typical length. */
public final class ConstantSearch extends LadderService {
    private final SearchMetrics metrics;
    private final LadderReply constant;

    ConstantSearch(SearchMetrics metrics, AnswerCache cache, Settings settings, Dictionaries dictionaries) {
        super(metrics, cache, settings);
        this.metrics = metrics;
        constant = new Services(dictionaries, Map.of()).ladder(Map.of("begin", "black", "target", "white"));
    }

    @Override
    public LadderReply ladder(Question question) {
        return metrics.time("ladder", LadderReply::found, () -> constant);
    }

    public static void main(String[] args) {
        SpringApplication application = new SpringApplication(WordLadderApplication.class);
        application.addInitializers((GenericApplicationContext context) ->
                context.registerBean(ConstantSearch.class, definition -> definition.setPrimary(true)));
        application.run(args);
    }
}
