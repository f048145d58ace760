package io.wordladder.puzzle;

import static org.springframework.http.MediaType.APPLICATION_JSON_VALUE;
import static org.springframework.http.MediaType.APPLICATION_PROBLEM_JSON_VALUE;
import static org.springframework.http.MediaType.TEXT_HTML_VALUE;

import io.swagger.v3.oas.annotations.tags.Tag;
import io.wordladder.puzzle.PuzzleQuestions.WorksheetQuestion;
import io.wordladder.sheet.ErrorPage;
import io.wordladder.web.Documents;
import io.wordladder.web.admission.RequestBudget;
import io.wordladder.web.errors.ErrorCode;
import io.wordladder.web.errors.ErrorPages;
import io.wordladder.web.errors.FieldProblems;
import io.wordladder.web.errors.LessWork;
import io.wordladder.web.errors.Problems;
import io.wordladder.web.errors.Refuses;
import io.wordladder.web.input.Query;
import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletResponse;
import jakarta.validation.Valid;
import org.springframework.http.ResponseEntity;
import org.springframework.web.bind.annotation.ExceptionHandler;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestBody;
import org.springframework.web.bind.annotation.RequestMapping;
import org.springframework.web.bind.annotation.RestController;

@Tag(name = "Puzzles")
@LessWork("ask for fewer steps, an earlier page or a lower minWays")
@ErrorPages
@RestController
@RequestMapping(
        path = "/puzzles/worksheet",
        produces = {TEXT_HTML_VALUE, APPLICATION_JSON_VALUE, APPLICATION_PROBLEM_JSON_VALUE})
class WorksheetController {
    private final PuzzleQuestions questions;
    private final PuzzleService service;
    private final Problems errors;

    WorksheetController(PuzzleQuestions questions, PuzzleService service, Problems errors) {
        this.questions = questions;
        this.service = service;
        this.errors = errors;
    }

    /**
     * Make a worksheet to print. It fits A4 and Letter, with a grid for each puzzle, and an answer key on a page of its
     * own.
     */
    @Refuses(ErrorCode.NO_SUCH_PUZZLE)
    @PostMapping(consumes = APPLICATION_JSON_VALUE)
    ResponseEntity<byte[]> makeWorksheet(
            @Valid @RequestBody WorksheetRequest request, FieldProblems problems, RequestBudget budget) {
        WorksheetQuestion question = questions.worksheet(request, problems, budget);
        return Documents.of(ResponseEntity.ok(), Documents.HTML, service.worksheet(question));
    }

    /**
     * Make a worksheet from a dictionary, with a plain URL. Open it in a browser, and print it. A `seed` keeps it the
     * same.
     */
    @Refuses(ErrorCode.NO_SUCH_PUZZLE)
    @GetMapping
    ResponseEntity<byte[]> getWorksheet(@Query WorksheetRequest request, FieldProblems problems, RequestBudget budget) {
        WorksheetQuestion question = questions.worksheet(request, problems, budget);
        return Documents.of(question.series().seed().reply(), Documents.HTML, service.worksheet(question));
    }

    /** Shows a browser a page with the message. Other callers get the usual problem detail. */
    @ExceptionHandler
    void showError(Exception failure, HttpServletRequest request, HttpServletResponse response) {
        errors.send(failure, request, response, ErrorPage::of);
    }
}
