package io.wordladder.web;

import static io.wordladder.http.input.RequestProblems.problems;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.springframework.http.MediaType.APPLICATION_JSON_VALUE;

import io.swagger.v3.oas.annotations.Operation;
import io.swagger.v3.oas.annotations.media.Content;
import io.swagger.v3.oas.annotations.media.Schema;
import io.swagger.v3.oas.annotations.responses.ApiResponse;
import io.swagger.v3.oas.annotations.tags.Tag;
import io.wordladder.guard.Budget;
import io.wordladder.http.caching.Caching;
import io.wordladder.http.input.Query;
import io.wordladder.service.LadderService;
import io.wordladder.service.request.LadderRequest;
import jakarta.servlet.http.HttpServletResponse;
import jakarta.validation.Valid;
import org.springframework.http.ResponseEntity;
import org.springframework.validation.Errors;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.ModelAttribute;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestAttribute;
import org.springframework.web.bind.annotation.RequestBody;
import org.springframework.web.bind.annotation.RequestMapping;
import org.springframework.web.bind.annotation.RestController;

@Tag(name = "Pictures")
@ApiResponse(
        responseCode = "200",
        description = "The picture. If there is no ladder, it says why.",
        content = @Content(mediaType = PictureController.SVG, schema = @Schema(type = "string", format = "binary")))
@RestController
@RequestMapping(path = "/ladder/graph.svg", produces = PictureController.SVG)
class PictureController {
    static final String SVG = "image/svg+xml";

    private final LadderService service;

    PictureController(LadderService service) {
        this.service = service;
    }

    @Operation(
            summary = "Draw all shortest ladders as SVG",
            description = "One column for each step. The ladder that `POST /ladder` picks is drawn strongly, and"
                    + " changed letters are marked.")
    @PostMapping(consumes = APPLICATION_JSON_VALUE)
    byte[] drawPicture(@Valid @RequestBody LadderRequest request, Errors validation, @RequestAttribute Budget budget) {
        return service.picture(request, problems(validation), budget).getBytes(UTF_8);
    }

    @Operation(
            summary = "Draw all shortest ladders in a dictionary as SVG, with a plain URL",
            description = "The URL can be the `src` of an image. It takes a named list, but not your own.")
    @GetMapping
    ResponseEntity<byte[]> getPicture(
            @Query LadderRequest request, Errors validation, @RequestAttribute Budget budget) {
        return Caching.forAMinute(
                service.picture(request, problems(validation), budget).getBytes(UTF_8));
    }

    /** Words in a picture are escaped. If that ever failed, this header would still keep a browser from running them. */
    @ModelAttribute
    void forbidScripts(HttpServletResponse response) {
        response.setHeader("Content-Security-Policy", "default-src 'none'; style-src 'unsafe-inline'");
    }
}
