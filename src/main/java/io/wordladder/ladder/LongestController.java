package io.wordladder.ladder;

import static org.springframework.http.MediaType.APPLICATION_JSON_VALUE;

import io.swagger.v3.oas.annotations.tags.Tag;
import io.wordladder.ladder.LadderReplies.LadderReply;
import io.wordladder.ladder.LadderRequests.LongestQuery;
import io.wordladder.web.admission.RequestBudget;
import io.wordladder.web.errors.FieldProblems;
import io.wordladder.web.input.Query;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.RestController;

@Tag(name = "Dictionaries")
@RestController
class LongestController {
    private final LadderQuestions questions;
    private final LadderService service;

    LongestController(LadderQuestions questions, LadderService service) {
        this.questions = questions;
        this.service = service;
    }

    /** Find the two words of a dictionary that are furthest apart. The reply is the ladder between them. */
    @GetMapping(path = "/dictionaries/{name}/longest", produces = APPLICATION_JSON_VALUE)
    LadderReply getLongest(@Query LongestQuery query, FieldProblems problems, RequestBudget budget) {
        return service.longest(questions.longest(query, problems, budget));
    }
}
