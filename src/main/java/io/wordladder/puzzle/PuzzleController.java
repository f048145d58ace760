package io.wordladder.puzzle;

import static org.springframework.http.MediaType.APPLICATION_JSON_VALUE;

import io.swagger.v3.oas.annotations.Operation;
import io.swagger.v3.oas.annotations.tags.Tag;
import io.wordladder.web.Caching;
import io.wordladder.web.errors.ErrorCode;
import io.wordladder.web.errors.LessWork;
import io.wordladder.web.errors.Refuses;
import io.wordladder.web.input.Query;
import org.springframework.http.ResponseEntity;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.RestController;

@Tag(name = "Dictionaries")
@RestController
class PuzzleController {
    private final PuzzleService service;

    PuzzleController(PuzzleService service) {
        this.service = service;
    }

    @Operation(
            summary = "Draw one puzzle from a dictionary",
            description = "Two common words whose par no player can beat, with a solution in common words.")
    @Refuses(ErrorCode.NO_SUCH_PUZZLE)
    @LessWork("ask for fewer steps, or fix one end")
    @GetMapping(path = "/dictionaries/{name}/puzzle", produces = APPLICATION_JSON_VALUE)
    ResponseEntity<PuzzleReply> getPuzzle(@Query PuzzleQuery query) {
        return Caching.forAMinuteIf(!query.seed.isEmpty(), service.puzzle(query));
    }
}
