package io.wordladder.puzzle;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.springframework.http.MediaType.APPLICATION_JSON_VALUE;

import io.swagger.v3.oas.annotations.tags.Tag;
import io.wordladder.sheet.Sheet;
import io.wordladder.web.errors.ErrorCode;
import io.wordladder.web.errors.LessWork;
import io.wordladder.web.errors.Refuses;
import io.wordladder.web.input.Query;
import jakarta.validation.Valid;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestBody;
import org.springframework.web.bind.annotation.RequestMapping;
import org.springframework.web.bind.annotation.RestController;

@Tag(name = "Puzzles")
@LessWork("ask for fewer steps, an earlier page or a lower minWays")
@RestController
@RequestMapping(path = "/puzzles", produces = APPLICATION_JSON_VALUE)
class SeriesController {
    private final PuzzleService service;

    SeriesController(PuzzleService service) {
        this.service = service;
    }

    /**
     * Draw a series of puzzles. It is a game's calendar or a class's exercises, with no pair twice and a par that cannot be
     * beaten. It can also draw related ends, or set your own pairs.
     */
    @Refuses(ErrorCode.NO_SUCH_PUZZLE)
    @PostMapping(consumes = APPLICATION_JSON_VALUE)
    SeriesReply drawSeries(@Valid @RequestBody SeriesRequest request) {
        return service.series(request);
    }

    /** Draw a series of puzzles from a dictionary, with a plain URL. With a `seed`, the reply may be cached for a minute. */
    @Refuses(ErrorCode.NO_SUCH_PUZZLE)
    @GetMapping
    SeriesReply getSeries(@Query SeriesRequest request) {
        return service.series(request);
    }

    /** Make a worksheet to print. It fits A4 and Letter, with a grid for each puzzle, and an answer key on a page of its own. */
    @Refuses(ErrorCode.NO_SUCH_PUZZLE)
    @PostMapping(path = "/worksheet", consumes = APPLICATION_JSON_VALUE, produces = Sheet.HTML)
    byte[] makeWorksheet(@Valid @RequestBody WorksheetRequest request) {
        return service.worksheet(request).getBytes(UTF_8);
    }

    /** Make a worksheet from a dictionary, with a plain URL. Open it in a browser, and print it. A `seed` keeps it the same. */
    @Refuses(ErrorCode.NO_SUCH_PUZZLE)
    @GetMapping(path = "/worksheet", produces = Sheet.HTML)
    byte[] getWorksheet(@Query WorksheetRequest request) {
        return service.worksheet(request).getBytes(UTF_8);
    }
}
