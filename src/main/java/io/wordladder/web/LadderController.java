package io.wordladder.web;

import static org.springframework.http.MediaType.APPLICATION_JSON_VALUE;

import io.swagger.v3.oas.annotations.Operation;
import io.swagger.v3.oas.annotations.media.Content;
import io.swagger.v3.oas.annotations.media.ExampleObject;
import io.swagger.v3.oas.annotations.media.Schema;
import io.swagger.v3.oas.annotations.tags.Tag;
import io.wordladder.service.LadderService;
import io.wordladder.service.Question;
import io.wordladder.service.Settings;
import io.wordladder.web.admission.Ticket;
import io.wordladder.web.reply.AllReply;
import io.wordladder.web.reply.BatchReply;
import io.wordladder.web.reply.CheckReply;
import io.wordladder.web.reply.ExplainReply;
import io.wordladder.web.reply.GraphReply;
import io.wordladder.web.reply.LadderReply;
import io.wordladder.web.reply.ReplySize;
import io.wordladder.web.request.AllRequest;
import io.wordladder.web.request.BatchRequest;
import io.wordladder.web.request.CheckRequest;
import io.wordladder.web.request.LadderQuery;
import io.wordladder.web.request.LadderRequest;
import io.wordladder.web.request.RequestReader;
import jakarta.validation.Valid;
import java.util.Objects;
import org.springdoc.core.annotations.ParameterObject;
import org.springframework.http.ResponseEntity;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestAttribute;
import org.springframework.web.bind.annotation.RequestBody;
import org.springframework.web.bind.annotation.RequestMapping;
import org.springframework.web.bind.annotation.RestController;

@Tag(name = "Ladders", description = "Shortest ladders, over your own list or a named one.")
@RestController
@RequestMapping(path = "/ladder", produces = APPLICATION_JSON_VALUE)
class LadderController {

    private final LadderService service;
    private final RequestReader reader;
    private final Settings.Limits limits;

    LadderController(LadderService service, RequestReader reader, Settings settings) {
        this.service = service;
        this.reader = reader;
        this.limits = settings.limits();
    }

    @Operation(
            summary = "Find the shortest ladder",
            description = "Of several, it is the one with the commonest words, then the alphabetically first."
                    + " No ladder is an answer, not an error: `found` is false and `steps` is 0.")
    @io.swagger.v3.oas.annotations.parameters.RequestBody(
            required = true,
            content =
                    @Content(
                            schema = @Schema(implementation = LadderRequest.class),
                            examples = {
                                @ExampleObject(name = "Your own list", value = """
                        {"begin": "hit", "target": "cog", "words": ["hot", "dot", "dog", "lot", "log", "cog"]}"""),
                                @ExampleObject(name = "English", value = """
                        {"begin": "cold", "target": "warm"}"""),
                                @ExampleObject(name = "Common words only", value = """
                        {"begin": "poor", "target": "good", "maxRarity": 3}"""),
                                @ExampleObject(name = "More moves", value = """
                        {"begin": "tea", "target": "toast", "moves": ["change", "add-remove", "anagram"], "avoid": ["teat"]}""")
                            }))
    @PostMapping(consumes = APPLICATION_JSON_VALUE)
    LadderReply findLadder(@Valid @RequestBody LadderRequest request, @RequestAttribute Ticket ticket) {
        return ladder(reader.question(request, ticket), ticket);
    }

    @Operation(
            summary = "Find the shortest ladder, by link",
            description = "The same question, of a named list, in a URL that may be cached for an hour.")
    @GetMapping
    ResponseEntity<LadderReply> getLadder(@Valid @ParameterObject LadderQuery query, @RequestAttribute Ticket ticket) {
        return Caching.repeatable().body(ladder(reader.question(query, ticket), ticket));
    }

    @Operation(
            summary = "Find a ladder for each of many pairs",
            description = "The list is indexed once. One faulty pair makes the whole call a 400 that names it.")
    @PostMapping(path = "/batch", consumes = APPLICATION_JSON_VALUE)
    BatchReply findBatch(@Valid @RequestBody BatchRequest request, @RequestAttribute Ticket ticket) {
        Question question = reader.batch(request, ticket);
        ReplySize size = size(ticket);
        return new BatchReply(
                service.solveEach(question, ticket, ladders -> LadderReply.of(ladders, question.dictionary(), size)));
    }

    @Operation(
            summary = "Count and list all shortest ladders",
            description = "The count is exact however large, and a late page costs no more than the first.")
    @PostMapping(path = "/all", consumes = APPLICATION_JSON_VALUE)
    AllReply findAll(@Valid @RequestBody AllRequest request, @RequestAttribute Ticket ticket) {
        long offset = Objects.requireNonNullElse(request.offset(), 0L);
        int limit = reader.pageSize(request);
        return AllReply.of(service.solve(reader.question(request, ticket), ticket), offset, limit, size(ticket));
    }

    @Operation(
            summary = "Check a player's words, and give hints",
            description = "Finds the first mistake, and the best next words from the last legal one.")
    @PostMapping(path = "/check", consumes = APPLICATION_JSON_VALUE)
    CheckReply checkPath(@Valid @RequestBody CheckRequest request, @RequestAttribute Ticket ticket) {
        Question question = reader.question(request, ticket);
        return CheckReply.of(service.check(question, reader.path(request, ticket), ticket), size(ticket));
    }

    @Operation(
            summary = "Get the graph of all shortest ladders",
            description = "Every word and move that lies on a shortest ladder.")
    @PostMapping(path = "/graph", consumes = APPLICATION_JSON_VALUE)
    GraphReply findGraph(@Valid @RequestBody LadderRequest request, @RequestAttribute Ticket ticket) {
        return GraphReply.of(service.solve(reader.question(request, ticket), ticket), size(ticket));
    }

    @Operation(
            summary = "Compare four search algorithms",
            description = "Runs two breadth-first and two depth-first searches on the question, and counts their work.")
    @PostMapping(path = "/explain", consumes = APPLICATION_JSON_VALUE)
    ExplainReply explain(@Valid @RequestBody LadderRequest request, @RequestAttribute Ticket ticket) {
        return ExplainReply.of(service.explain(reader.question(request, ticket), ticket), size(ticket));
    }

    private LadderReply ladder(Question question, Ticket ticket) {
        return LadderReply.of(service.solve(question, ticket), question.dictionary(), size(ticket));
    }

    private ReplySize size(Ticket ticket) {
        return new ReplySize(limits, ticket);
    }
}
