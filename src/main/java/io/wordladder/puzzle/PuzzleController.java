package io.wordladder.puzzle;

import static org.springframework.http.MediaType.APPLICATION_JSON_VALUE;

import io.swagger.v3.oas.annotations.tags.Tag;
import io.wordladder.web.errors.ErrorCode;
import io.wordladder.web.errors.LessWork;
import io.wordladder.web.errors.Refuses;
import io.wordladder.web.input.Query;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.RestController;

@Tag(name = "Dictionaries")
@RestController
class PuzzleController {
    private final PuzzleService service;

    PuzzleController(PuzzleService service) {
        this.service = service;
    }

    /** Draw one puzzle from a dictionary. It has two common ends, a solution in common words, and a par that no player can beat. */
    @Refuses(ErrorCode.NO_SUCH_PUZZLE)
    @LessWork("ask for fewer steps, or fix one end")
    @GetMapping(path = "/dictionaries/{name}/puzzle", produces = APPLICATION_JSON_VALUE)
    PuzzleReply getPuzzle(@Query PuzzleQuery query) {
        return service.puzzle(query);
    }
}
