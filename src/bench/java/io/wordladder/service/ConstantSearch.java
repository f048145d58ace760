package io.wordladder.service;

import io.wordladder.WordLadderApplication;
import io.wordladder.guard.Budget;
import io.wordladder.guard.FieldProblems;
import io.wordladder.service.LadderReplies.LadderReply;
import io.wordladder.service.question.LadderQuestions;
import io.wordladder.service.request.LadderRequest;
import io.wordladder.settings.Settings;
import java.util.Map;
import org.springframework.boot.SpringApplication;
import org.springframework.context.support.GenericApplicationContext;

/** The HTTP benchmark's peer: the same server, with every search replaced by one ladder of typical length. */
public final class ConstantSearch extends LadderService {
    private final LadderQuestions questions;
    private final SearchMetrics metrics;
    private final LadderReply constant;

    ConstantSearch(LadderQuestions questions, SearchMetrics metrics, Settings settings) {
        super(questions, metrics, settings);
        this.questions = questions;
        this.metrics = metrics;
        constant = super.ladder(
                Services.request(LadderRequest.class, Map.of("begin", "black", "target", "white")),
                new FieldProblems(),
                Budget.UNLIMITED);
    }

    @Override
    public LadderReply ladder(LadderRequest request, FieldProblems problems, Budget budget) {
        questions.single(request, problems, budget);
        return metrics.time("ladder", LadderReply::found, () -> constant);
    }

    public static void main(String[] args) {
        SpringApplication application = new SpringApplication(WordLadderApplication.class);
        application.addInitializers((GenericApplicationContext context) ->
                context.registerBean(ConstantSearch.class, definition -> definition.setPrimary(true)));
        application.run(args);
    }
}
