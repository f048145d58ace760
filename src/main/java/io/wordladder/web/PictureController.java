package io.wordladder.web;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.springframework.http.MediaType.APPLICATION_JSON_VALUE;

import io.swagger.v3.oas.annotations.Operation;
import io.swagger.v3.oas.annotations.media.Content;
import io.swagger.v3.oas.annotations.media.Schema;
import io.swagger.v3.oas.annotations.responses.ApiResponse;
import io.swagger.v3.oas.annotations.tags.Tag;
import io.wordladder.guard.Budget;
import io.wordladder.http.input.Query;
import io.wordladder.http.output.Caching;
import io.wordladder.service.LadderService;
import io.wordladder.service.Question;
import io.wordladder.web.request.LadderReader;
import io.wordladder.web.request.LadderRequest;
import jakarta.validation.Valid;
import org.springframework.http.ResponseEntity;
import org.springframework.validation.Errors;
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
    private final LadderReader reader;

    PictureController(LadderService service, LadderReader reader) {
        this.service = service;
        this.reader = reader;
    }

    @Operation(
            summary = "Draw all shortest ladders",
            description = "One column for each step. The ladder that `POST /ladder` picks is drawn strongly, and"
                    + " changed letters are marked.")
    @PostMapping(consumes = APPLICATION_JSON_VALUE)
    ResponseEntity<byte[]> drawPicture(
            @Valid @RequestBody LadderRequest request, Errors errors, @RequestAttribute Budget budget) {
        return picture(ResponseEntity.ok(), reader.question(request, errors, budget), budget);
    }

    @Operation(
            summary = "Draw all shortest ladders, by link",
            description = "The same picture, of a named list, for the `src` of an image.")
    @GetMapping
    ResponseEntity<byte[]> getPicture(@Query LadderRequest request, Errors errors, @RequestAttribute Budget budget) {
        return picture(Caching.repeatable(), reader.question(request, errors, budget), budget);
    }

    private ResponseEntity<byte[]> picture(ResponseEntity.BodyBuilder reply, Question question, Budget budget) {
        // Words are escaped; this also keeps a browser from running anything if that ever fails.
        return reply.header("Content-Security-Policy", "default-src 'none'; style-src 'unsafe-inline'")
                .body(service.picture(question, budget).getBytes(UTF_8));
    }
}
