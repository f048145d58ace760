package io.wordladder.puzzle;

import static org.springframework.http.MediaType.APPLICATION_JSON_VALUE;

import io.swagger.v3.oas.annotations.tags.Tag;
import io.wordladder.puzzle.PuzzleQuestions.PuzzleQuestion;
import io.wordladder.web.admission.RequestBudget;
import io.wordladder.web.errors.ErrorCode;
import io.wordladder.web.errors.FieldProblems;
import io.wordladder.web.errors.LessWork;
import io.wordladder.web.errors.Refuses;
import io.wordladder.web.input.Query;
import org.springframework.http.ResponseEntity;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.RestController;

@Tag(name = "Dictionaries")
@RestController
class PuzzleController {
    private final PuzzleQuestions questions;
    private final PuzzleService service;

    PuzzleController(PuzzleQuestions questions, PuzzleService service) {
        this.questions = questions;
        this.service = service;
    }

    /**
     * Draw one puzzle from a dictionary. It has two common ends, a solution in common words, and a par that no player
     * can beat.
     */
    @Refuses(ErrorCode.NO_SUCH_PUZZLE)
    @LessWork("ask for fewer steps, or fix one end")
    @GetMapping(path = "/dictionaries/{name}/puzzle", produces = APPLICATION_JSON_VALUE)
    ResponseEntity<PuzzleReply> getPuzzle(@Query PuzzleQuery query, FieldProblems problems, RequestBudget budget) {
        PuzzleQuestion question = questions.puzzle(query, problems, budget);
        return question.seed().reply().body(service.puzzle(question));
    }
}
