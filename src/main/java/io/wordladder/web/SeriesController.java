package io.wordladder.web;

import static org.springframework.http.MediaType.APPLICATION_JSON_VALUE;

import io.swagger.v3.oas.annotations.Operation;
import io.swagger.v3.oas.annotations.tags.Tag;
import io.wordladder.guard.Budget;
import io.wordladder.guard.ErrorCode;
import io.wordladder.http.Caching;
import io.wordladder.http.Query;
import io.wordladder.service.PuzzleService;
import io.wordladder.service.SeriesReply;
import jakarta.validation.Valid;
import org.springframework.http.ResponseEntity;
import org.springframework.validation.Errors;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestAttribute;
import org.springframework.web.bind.annotation.RequestBody;
import org.springframework.web.bind.annotation.RequestMapping;
import org.springframework.web.bind.annotation.RestController;

@Tag(name = "Puzzles")
@RestController
@RequestMapping(path = "/puzzles", produces = APPLICATION_JSON_VALUE)
class SeriesController {
    private final PuzzleService service;
    private final RequestReader reader;

    SeriesController(PuzzleService service, RequestReader reader) {
        this.service = service;
        this.reader = reader;
    }

    @Operation(
            summary = "Draw a series of puzzles",
            description =
                    "A game's calendar or a class's exercises, with no pair twice and a par that cannot be beaten.")
    @OpenApiErrors.Refuses(ErrorCode.NO_SUCH_PUZZLE)
    @PostMapping(consumes = APPLICATION_JSON_VALUE)
    SeriesReply drawSeries(@Valid @RequestBody SeriesRequest request, Errors errors, @RequestAttribute Budget budget) {
        return service.series(reader.read(request::page, errors, budget), budget);
    }

    @Operation(
            summary = "Draw a series of puzzles from a dictionary, with a plain URL",
            description = "With a `seed`, the reply may be cached for an hour.")
    @OpenApiErrors.Refuses(ErrorCode.NO_SUCH_PUZZLE)
    @GetMapping
    ResponseEntity<SeriesReply> getSeries(
            @Query SeriesRequest request, Errors errors, @RequestAttribute Budget budget) {
        SeriesReply series = drawSeries(request, errors, budget);
        return series.seed().equals(request.seed) ? Caching.repeatable(series) : Caching.never(series);
    }
}
