package io.wordladder.ladder;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.springframework.http.MediaType.APPLICATION_JSON_VALUE;

import io.swagger.v3.oas.annotations.Operation;
import io.swagger.v3.oas.annotations.media.Content;
import io.swagger.v3.oas.annotations.media.Schema;
import io.swagger.v3.oas.annotations.responses.ApiResponse;
import io.swagger.v3.oas.annotations.tags.Tag;
import io.wordladder.web.Caching;
import io.wordladder.web.errors.LessWork;
import io.wordladder.web.input.Query;
import jakarta.servlet.http.HttpServletResponse;
import jakarta.validation.Valid;
import org.springframework.http.ResponseEntity;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.ModelAttribute;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestBody;
import org.springframework.web.bind.annotation.RequestMapping;
import org.springframework.web.bind.annotation.RestController;

@Tag(name = "Pictures")
@ApiResponse(
        responseCode = "200",
        description = "The picture. If there is no ladder, it says why.",
        content = @Content(mediaType = PictureController.SVG, schema = @Schema(type = "string", format = "binary")))
@LessWork("ask with fewer moves or a lower maxRarity")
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
    byte[] drawPicture(@Valid @RequestBody LadderRequest.Shortest request) {
        return service.picture(request).getBytes(UTF_8);
    }

    @Operation(
            summary = "Draw all shortest ladders in a dictionary as SVG, with a plain URL",
            description = "The URL can be the `src` of an image. It takes a named list, but not your own.")
    @GetMapping
    ResponseEntity<byte[]> getPicture(@Query LadderRequest.Shortest request) {
        return Caching.forAMinute(service.picture(request).getBytes(UTF_8));
    }

    /** Words in a picture are escaped. If that ever failed, this header would still keep a browser from running them. */
    @ModelAttribute
    void forbidScripts(HttpServletResponse response) {
        response.setHeader("Content-Security-Policy", "default-src 'none'; style-src 'unsafe-inline'");
    }
}
