package io.wordladder.web;

import static io.wordladder.http.input.RequestProblems.problems;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.springframework.http.MediaType.APPLICATION_JSON_VALUE;
import static org.springframework.http.MediaType.TEXT_HTML_VALUE;

import io.swagger.v3.oas.annotations.Operation;
import io.swagger.v3.oas.annotations.media.Content;
import io.swagger.v3.oas.annotations.media.Schema;
import io.swagger.v3.oas.annotations.responses.ApiResponse;
import io.swagger.v3.oas.annotations.tags.Tag;
import io.wordladder.guard.Budget;
import io.wordladder.guard.ErrorCode;
import io.wordladder.http.caching.Caching;
import io.wordladder.http.input.Query;
import io.wordladder.service.WorksheetService;
import io.wordladder.service.request.WorksheetRequest;
import jakarta.validation.Valid;
import org.springframework.http.ResponseEntity;
import org.springframework.util.StringUtils;
import org.springframework.validation.Errors;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestAttribute;
import org.springframework.web.bind.annotation.RequestBody;
import org.springframework.web.bind.annotation.RequestMapping;
import org.springframework.web.bind.annotation.RestController;

@Tag(name = "Puzzles")
@ApiResponse(
        responseCode = "200",
        description = "One page to print on A4 or Letter, with its answer key.",
        content = @Content(mediaType = TEXT_HTML_VALUE, schema = @Schema(type = "string", format = "binary")))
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
    @OpenApiErrors.Refuses(ErrorCode.NO_SUCH_PUZZLE)
    @PostMapping(consumes = APPLICATION_JSON_VALUE)
    byte[] makeWorksheet(
            @Valid @RequestBody WorksheetRequest request, Errors validation, @RequestAttribute Budget budget) {
        return service.worksheet(request, problems(validation), budget).getBytes(UTF_8);
    }

    @Operation(
            summary = "Make a worksheet from a dictionary, with a plain URL",
            description = "Open the URL in a browser, and print it. With a `seed`, it is the same each time.")
    @OpenApiErrors.Refuses(ErrorCode.NO_SUCH_PUZZLE)
    @GetMapping
    ResponseEntity<byte[]> getWorksheet(
            @Query WorksheetRequest request, Errors validation, @RequestAttribute Budget budget) {
        return Caching.forAMinuteIf(
                StringUtils.hasLength(request.seed()),
                service.worksheet(request, problems(validation), budget).getBytes(UTF_8));
    }
}
