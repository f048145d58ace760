package io.wordladder.web;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.springframework.http.MediaType.APPLICATION_JSON_VALUE;

import io.swagger.v3.oas.annotations.Operation;
import io.swagger.v3.oas.annotations.media.Content;
import io.swagger.v3.oas.annotations.media.Schema;
import io.swagger.v3.oas.annotations.responses.ApiResponse;
import io.swagger.v3.oas.annotations.tags.Tag;
import io.wordladder.engine.LadderGraph;
import io.wordladder.engine.ShortestLadders;
import io.wordladder.picture.LadderPicture;
import io.wordladder.service.LadderService;
import io.wordladder.service.Question;
import io.wordladder.service.Settings;
import io.wordladder.web.admission.Ticket;
import io.wordladder.web.reply.ReplySize;
import io.wordladder.web.request.LadderQuery;
import io.wordladder.web.request.LadderRequest;
import io.wordladder.web.request.RequestReader;
import jakarta.validation.Valid;
import org.springdoc.core.annotations.ParameterObject;
import org.springframework.http.ResponseEntity;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestAttribute;
import org.springframework.web.bind.annotation.RequestBody;
import org.springframework.web.bind.annotation.RequestMapping;
import org.springframework.web.bind.annotation.RestController;

@Tag(name = "Pictures", description = "All shortest ladders, drawn as SVG.")
@ApiResponse(
        responseCode = "200",
        description = "The picture. If there is no ladder, it says why.",
        content = @Content(mediaType = PictureController.SVG, schema = @Schema(type = "string", format = "binary")))
@RestController
@RequestMapping(path = "/ladder/graph.svg", produces = PictureController.SVG)
class PictureController {

    static final String SVG = "image/svg+xml";

    private final LadderService service;
    private final RequestReader reader;
    private final Settings.Limits limits;

    PictureController(LadderService service, RequestReader reader, Settings settings) {
        this.service = service;
        this.reader = reader;
        this.limits = settings.limits();
    }

    @Operation(
            summary = "Draw all shortest ladders",
            description = "One column for each step. The ladder that `POST /ladder` picks is drawn strongly, and"
                    + " changed letters are marked.")
    @PostMapping(consumes = APPLICATION_JSON_VALUE)
    ResponseEntity<byte[]> drawPicture(@Valid @RequestBody LadderRequest request, @RequestAttribute Ticket ticket) {
        return picture(ResponseEntity.ok(), reader.question(request, ticket), ticket);
    }

    @Operation(
            summary = "Draw all shortest ladders, by link",
            description = "The same picture, of a named list, for the `src` of an image.")
    @GetMapping
    ResponseEntity<byte[]> getPicture(@Valid @ParameterObject LadderQuery query, @RequestAttribute Ticket ticket) {
        return picture(Caching.repeatable(), reader.question(query, ticket), ticket);
    }

    private ResponseEntity<byte[]> picture(ResponseEntity.BodyBuilder reply, Question question, Ticket ticket) {
        // Words are escaped; this also keeps a browser from running anything if that ever fails.
        return reply.header("Content-Security-Policy", "default-src 'none'; style-src 'unsafe-inline'")
                .body(draw(question, ticket).getBytes(UTF_8));
    }

    private String draw(Question question, Ticket ticket) {
        ShortestLadders ladders = service.solve(question, ticket);
        ShortestLadders.Reason reason = ladders.reason();
        if (reason != null) {
            return LadderPicture.ofNoLadder(
                    question.ends().begin(), question.ends().target(), reason);
        }
        LadderGraph graph = ladders.graph();
        new ReplySize(limits, ticket).addPicture(graph.wordsWithEdgeEnds());
        return LadderPicture.of(graph, ladders.path());
    }
}
