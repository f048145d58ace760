package io.wordladder.ladder;

import static org.springframework.http.MediaType.APPLICATION_JSON_VALUE;

import io.swagger.v3.oas.annotations.tags.Tag;
import io.wordladder.ladder.LadderReplies.AllReply;
import io.wordladder.ladder.LadderReplies.BatchReply;
import io.wordladder.ladder.LadderReplies.CheckReply;
import io.wordladder.ladder.LadderReplies.ExplainReply;
import io.wordladder.ladder.LadderReplies.FillReply;
import io.wordladder.ladder.LadderReplies.GraphReply;
import io.wordladder.ladder.LadderReplies.LadderReply;
import io.wordladder.ladder.LadderRequests.AllRequest;
import io.wordladder.ladder.LadderRequests.BatchRequest;
import io.wordladder.ladder.LadderRequests.CheckRequest;
import io.wordladder.ladder.LadderRequests.FillRequest;
import io.wordladder.ladder.LadderRequests.LadderRequest;
import io.wordladder.web.admission.RequestBudget;
import io.wordladder.web.errors.FieldProblems;
import io.wordladder.web.errors.LessWork;
import io.wordladder.web.input.Query;
import io.wordladder.web.openapi.Narrowed;
import jakarta.validation.Valid;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestBody;
import org.springframework.web.bind.annotation.RequestMapping;
import org.springframework.web.bind.annotation.RestController;

/**
 * Each route has Spring bind and validate the request, turns it into a question, and hands that to the service. Beside
 * the request, the web layer passes {@code problems}, the faults that it has found so far, and {@code budget}, the
 * time and memory that this request may use.
 */
@Tag(name = "Ladders")
@LessWork("ask with fewer moves or a lower maxRarity")
@RestController
@RequestMapping(path = "/ladder", produces = APPLICATION_JSON_VALUE)
class LadderController {
    private static final String LESS_TO_FILL =
            "a ladder may still fit, so ask with fewer rungs or give more of their words";

    private final LadderQuestions questions;
    private final LadderService service;

    LadderController(LadderQuestions questions, LadderService service) {
        this.questions = questions;
        this.service = service;
    }

    /**
     * Find the shortest ladder between two words. Of several, it is the one with the commonest words, then the
     * alphabetically first. No ladder is an answer, not an error: `found` is false and `steps` is 0.
     */
    @PostMapping(consumes = APPLICATION_JSON_VALUE)
    LadderReply findLadder(@Valid @RequestBody LadderRequest request, FieldProblems problems, RequestBudget budget) {
        return service.ladder(questions.ladder(request, problems, budget));
    }

    /**
     * Find the shortest ladder in a dictionary, with a plain URL. It takes the fields of `POST /ladder`, but not your
     * own list.
     */
    @GetMapping
    LadderReply getLadder(@Query LadderRequest request, FieldProblems problems, RequestBudget budget) {
        return service.ladder(questions.ladder(request, problems, budget));
    }

    /**
     * Find a ladder for each of many pairs of words. The list is indexed once. One faulty pair makes the whole call a
     * 400.
     */
    @LessWork("ask with fewer pairs, fewer moves or a lower maxRarity")
    @PostMapping(path = "/batch", consumes = APPLICATION_JSON_VALUE)
    BatchReply findBatch(@Valid @RequestBody BatchRequest request, FieldProblems problems, RequestBudget budget) {
        return service.batch(questions.batch(request, problems, budget));
    }

    /**
     * Count and list all shortest ladders. The count is exact however large, and a late page costs no more than the
     * first.
     */
    @PostMapping(path = "/all", consumes = APPLICATION_JSON_VALUE)
    AllReply findAll(@Valid @RequestBody AllRequest request, FieldProblems problems, RequestBudget budget) {
        return service.all(questions.page(request, problems, budget));
    }

    /**
     * Check a player's words, and give hints. It finds the first mistake, and the best next words from the last legal
     * one.
     */
    @PostMapping(path = "/check", consumes = APPLICATION_JSON_VALUE)
    CheckReply checkPath(@Valid @RequestBody CheckRequest request, FieldProblems problems, RequestBudget budget) {
        return service.check(questions.check(request, problems, budget));
    }

    /**
     * Fill in a ladder of a fixed length, as a newspaper prints it. No word comes twice, and it need not be a shortest
     * ladder.
     */
    @LessWork(LESS_TO_FILL)
    @PostMapping(path = "/fill", consumes = APPLICATION_JSON_VALUE)
    FillReply fillLadder(@Valid @RequestBody FillRequest request, FieldProblems problems, RequestBudget budget) {
        return service.fill(questions.fill(request, problems, budget));
    }

    /**
     * Fill in a ladder from a dictionary, with a plain URL. It takes the fields of `POST /ladder/fill`, but not your
     * own list.
     */
    @LessWork(LESS_TO_FILL)
    @GetMapping("/fill")
    FillReply getFilledLadder(@Query FillRequest request, FieldProblems problems, RequestBudget budget) {
        return service.fill(questions.fill(request, problems, budget));
    }

    /** Get the graph of all shortest ladders. It has every word and move that lies on one. */
    @PostMapping(path = "/graph", consumes = APPLICATION_JSON_VALUE)
    @Narrowed(field = "prefer", to = "short")
    GraphReply findGraph(@Valid @RequestBody LadderRequest request, FieldProblems problems, RequestBudget budget) {
        return service.graph(questions.shortest(request, problems, budget));
    }

    /**
     * Compare four search algorithms on one ladder. It runs two breadth-first and two depth-first searches, and counts
     * their work.
     */
    @PostMapping(path = "/explain", consumes = APPLICATION_JSON_VALUE)
    @Narrowed(field = "prefer", to = "short")
    ExplainReply explain(@Valid @RequestBody LadderRequest request, FieldProblems problems, RequestBudget budget) {
        return service.explain(questions.shortest(request, problems, budget));
    }
}
