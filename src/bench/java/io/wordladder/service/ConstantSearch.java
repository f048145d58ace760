package io.wordladder.service;

import io.wordladder.WordLadderApplication;
import io.wordladder.dictionary.Dictionaries;
import io.wordladder.guard.Budget;
import io.wordladder.service.LadderReplies.LadderReply;
import io.wordladder.words.Ends;
import io.wordladder.words.Rules;
import org.springframework.boot.SpringApplication;
import org.springframework.context.support.GenericApplicationContext;

/** The HTTP benchmark's peer: the same server, with every search replaced by one ladder of typical length. */
public final class ConstantSearch extends LadderService {
    private final SearchMetrics metrics;
    private final LadderReply constant;

    ConstantSearch(Dictionaries dictionaries, SearchMetrics metrics, Settings settings) {
        super(metrics, settings);
        this.metrics = metrics;
        Question question =
                new Question(new Ends("black", "white"), WordList.of(dictionaries.find("en")), Rules.CLASSIC);
        constant = super.ladder(new Question.Single(question, Question.Preference.SHORT), Budget.UNLIMITED);
    }

    @Override
    public LadderReply ladder(Question.Single single, Budget budget) {
        return metrics.time("ladder", LadderReply::found, () -> constant);
    }

    public static void main(String[] args) {
        SpringApplication application = new SpringApplication(WordLadderApplication.class);
        application.addInitializers((GenericApplicationContext context) ->
                context.registerBean(ConstantSearch.class, definition -> definition.setPrimary(true)));
        application.run(args);
    }
}
