package io.wordladder.web;

import static io.wordladder.http.input.RequestProblems.problems;
import static org.springframework.http.MediaType.APPLICATION_JSON_VALUE;

import io.swagger.v3.oas.annotations.Operation;
import io.swagger.v3.oas.annotations.tags.Tag;
import io.wordladder.guard.Budget;
import io.wordladder.guard.ErrorCode;
import io.wordladder.http.caching.Caching;
import io.wordladder.http.input.Query;
import io.wordladder.service.SeriesReply;
import io.wordladder.service.SeriesService;
import io.wordladder.service.request.SeriesRequest;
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
@RestController
@RequestMapping(path = "/puzzles", produces = APPLICATION_JSON_VALUE)
class SeriesController {
    private final SeriesService service;

    SeriesController(SeriesService service) {
        this.service = service;
    }

    @Operation(
            summary = "Draw a series of puzzles",
            description =
                    "A game's calendar or a class's exercises, with no pair twice and a par that cannot be beaten.")
    @OpenApiErrors.Refuses(ErrorCode.NO_SUCH_PUZZLE)
    @PostMapping(consumes = APPLICATION_JSON_VALUE)
    SeriesReply drawSeries(
            @Valid @RequestBody SeriesRequest request, Errors validation, @RequestAttribute Budget budget) {
        return service.series(request, problems(validation), budget);
    }

    @Operation(
            summary = "Draw a series of puzzles from a dictionary, with a plain URL",
            description = "With a `seed`, the reply may be cached for a minute.")
    @OpenApiErrors.Refuses(ErrorCode.NO_SUCH_PUZZLE)
    @GetMapping
    ResponseEntity<SeriesReply> getSeries(
            @Query SeriesRequest request, Errors validation, @RequestAttribute Budget budget) {
        return Caching.forAMinuteIf(
                StringUtils.hasLength(request.seed()), service.series(request, problems(validation), budget));
    }
}
