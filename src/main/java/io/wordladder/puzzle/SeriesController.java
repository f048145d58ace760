package io.wordladder.puzzle;

import static org.springframework.http.MediaType.APPLICATION_JSON_VALUE;

import io.swagger.v3.oas.annotations.tags.Tag;
import io.wordladder.puzzle.PuzzleQuestions.SeriesQuestion;
import io.wordladder.web.admission.RequestBudget;
import io.wordladder.web.errors.ErrorCode;
import io.wordladder.web.errors.FieldProblems;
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
@RequestMapping(path = "/puzzles", produces = APPLICATION_JSON_VALUE)
class SeriesController {
    private final PuzzleQuestions questions;
    private final PuzzleService service;

    SeriesController(PuzzleQuestions questions, PuzzleService service) {
        this.questions = questions;
        this.service = service;
    }

    /**
     * Draw a series of puzzles. It is a game's calendar or a class's exercises, with no pair twice and a par that
     * cannot be beaten. It can also draw related ends, or set your own pairs.
     */
    @Refuses(ErrorCode.NO_SUCH_PUZZLE)
    @PostMapping(consumes = APPLICATION_JSON_VALUE)
    SeriesReply drawSeries(@Valid @RequestBody SeriesRequest request, FieldProblems problems, RequestBudget budget) {
        return service.series(questions.series(request, problems, budget));
    }

    /**
     * Draw a series of puzzles from a dictionary, with a plain URL. With a `seed`, the reply may be cached for a
     * minute.
     */
    @Refuses(ErrorCode.NO_SUCH_PUZZLE)
    @GetMapping
    ResponseEntity<SeriesReply> getSeries(@Query SeriesRequest request, FieldProblems problems, RequestBudget budget) {
        SeriesQuestion question = questions.series(request, problems, budget);
        return question.seed().reply().body(service.series(question));
    }
}
