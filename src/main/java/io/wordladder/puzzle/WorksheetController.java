package io.wordladder.puzzle;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.springframework.http.MediaType.APPLICATION_JSON_VALUE;
import static org.springframework.http.MediaType.TEXT_HTML_VALUE;

import io.swagger.v3.oas.annotations.Operation;
import io.swagger.v3.oas.annotations.media.Content;
import io.swagger.v3.oas.annotations.media.Schema;
import io.swagger.v3.oas.annotations.responses.ApiResponse;
import io.swagger.v3.oas.annotations.tags.Tag;
import io.wordladder.web.Caching;
import io.wordladder.web.errors.ErrorCode;
import io.wordladder.web.errors.LessWork;
import io.wordladder.web.errors.Refuses;
import io.wordladder.web.input.Query;
import jakarta.validation.Valid;
import org.springframework.http.ResponseEntity;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestBody;
import org.springframework.web.bind.annotation.RequestMapping;
import org.springframework.web.bind.annotation.RestController;

@Tag(name = "Puzzles")
@ApiResponse(
        responseCode = "200",
        description = "One page to print on A4 or Letter, with its answer key.",
        content = @Content(mediaType = TEXT_HTML_VALUE, schema = @Schema(type = "string", format = "binary")))
@LessWork("ask for fewer steps, an earlier page or a lower minWays")
@RestController
@RequestMapping(path = "/puzzles/worksheet", produces = TEXT_HTML_VALUE + ";charset=UTF-8")
class WorksheetController {
    private final WorksheetService service;

    WorksheetController(WorksheetService service) {
        this.service = service;
    }

    @Operation(
            summary = "Make a worksheet to print",
            description = "A grid for each puzzle of a series, and an answer key on a page of its own.")
    @Refuses(ErrorCode.NO_SUCH_PUZZLE)
    @PostMapping(consumes = APPLICATION_JSON_VALUE)
    byte[] makeWorksheet(@Valid @RequestBody WorksheetRequest request) {
        return service.worksheet(request).getBytes(UTF_8);
    }

    @Operation(
            summary = "Make a worksheet from a dictionary, with a plain URL",
            description = "Open the URL in a browser, and print it. With a `seed`, it is the same each time.")
    @Refuses(ErrorCode.NO_SUCH_PUZZLE)
    @GetMapping
    ResponseEntity<byte[]> getWorksheet(@Query WorksheetRequest request) {
        return Caching.forAMinuteIf(
                request.isRepeatable(), service.worksheet(request).getBytes(UTF_8));
    }
}
