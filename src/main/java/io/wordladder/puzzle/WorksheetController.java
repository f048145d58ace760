package io.wordladder.puzzle;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.springframework.http.MediaType.APPLICATION_JSON_VALUE;
import static org.springframework.http.MediaType.TEXT_HTML_VALUE;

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
@LessWork("ask for fewer steps, an earlier page or a lower minWays")
@RestController
@RequestMapping(path = "/puzzles/worksheet", produces = TEXT_HTML_VALUE + ";charset=UTF-8")
class WorksheetController {
    private final WorksheetService service;

    WorksheetController(WorksheetService service) {
        this.service = service;
    }

    /** Make a worksheet to print. It fits A4 and Letter, with a grid for each puzzle, and an answer key on a page of its own. */
    @Refuses(ErrorCode.NO_SUCH_PUZZLE)
    @PostMapping(consumes = APPLICATION_JSON_VALUE)
    byte[] makeWorksheet(@Valid @RequestBody WorksheetRequest request) {
        return service.worksheet(request).getBytes(UTF_8);
    }

    /** Make a worksheet from a dictionary, with a plain URL. Open it in a browser, and print it. A `seed` keeps it the same. */
    @Refuses(ErrorCode.NO_SUCH_PUZZLE)
    @GetMapping
    ResponseEntity<byte[]> getWorksheet(@Query WorksheetRequest request) {
        return Caching.forAMinuteIf(
                request.isRepeatable(), service.worksheet(request).getBytes(UTF_8));
    }
}
