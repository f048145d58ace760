package io.wordladder.web;

import static io.wordladder.http.input.RequestProblems.problems;
import static org.springframework.http.MediaType.APPLICATION_JSON_VALUE;

import io.swagger.v3.oas.annotations.Operation;
import io.swagger.v3.oas.annotations.tags.Tag;
import io.wordladder.guard.Budget;
import io.wordladder.guard.ErrorCode;
import io.wordladder.http.caching.Caching;
import io.wordladder.http.input.Query;
import io.wordladder.service.DictionaryReplies.DictionariesReply;
import io.wordladder.service.DictionaryReplies.DictionaryReply;
import io.wordladder.service.DictionaryReplies.PuzzleReply;
import io.wordladder.service.DictionaryReplies.WordReply;
import io.wordladder.service.DictionaryService;
import io.wordladder.service.LadderReplies.LadderReply;
import io.wordladder.service.PuzzleService;
import io.wordladder.service.request.LongestQuery;
import io.wordladder.service.request.NeighborsQuery;
import io.wordladder.service.request.PuzzleQuery;
import org.springframework.http.ResponseEntity;
import org.springframework.util.StringUtils;
import org.springframework.validation.Errors;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.RequestAttribute;
import org.springframework.web.bind.annotation.RequestMapping;
import org.springframework.web.bind.annotation.RestController;

@Tag(name = "Dictionaries")
@RestController
@RequestMapping(path = "/dictionaries", produces = APPLICATION_JSON_VALUE)
class DictionaryController {
    private final DictionaryService service;
    private final PuzzleService puzzles;

    DictionaryController(DictionaryService service, PuzzleService puzzles) {
        this.puzzles = puzzles;
        this.service = service;
    }

    @Operation(
            summary = "List the dictionaries",
            description = "The bundled `en` and `en-us`, and the operator's own lists.")
    @GetMapping
    ResponseEntity<DictionariesReply> listDictionaries() {
        return Caching.forAMinute(service.list());
    }

    @Operation(summary = "Get a dictionary's figures", description = "Exact counts for each word length.")
    @GetMapping("/{name}")
    ResponseEntity<DictionaryReply> getDictionary(@PathVariable String name, @RequestAttribute Budget budget) {
        return Caching.forAMinute(service.statistics(name, budget));
    }

    @Operation(
            summary = "Look up a word in a dictionary",
            description = "Its rarity and neighbours, or a 404 if it is not listed.")
    @GetMapping("/{name}/words/{word}")
    ResponseEntity<WordReply> getWord(
            @PathVariable String name,
            @PathVariable String word,
            @Query NeighborsQuery query,
            Errors validation,
            @RequestAttribute Budget budget) {
        return Caching.forAMinute(service.word(name, word, query, problems(validation), budget));
    }

    @Operation(
            summary = "Find the two words of a dictionary that are furthest apart",
            description = "The ladder between the two connected words of one length that are furthest apart.")
    @GetMapping("/{name}/longest")
    ResponseEntity<LadderReply> getLongest(
            @PathVariable String name, @Query LongestQuery query, Errors validation, @RequestAttribute Budget budget) {
        return Caching.forAMinute(service.longest(name, query, problems(validation), budget));
    }

    @Operation(
            summary = "Draw one puzzle from a dictionary",
            description = "Two common words whose par no player can beat, with a solution in common words.")
    @OpenApiErrors.Refuses(ErrorCode.NO_SUCH_PUZZLE)
    @GetMapping("/{name}/puzzle")
    ResponseEntity<PuzzleReply> getPuzzle(
            @PathVariable String name, @Query PuzzleQuery query, Errors validation, @RequestAttribute Budget budget) {
        return Caching.forAMinuteIf(
                StringUtils.hasLength(query.seed()), puzzles.puzzle(name, query, problems(validation), budget));
    }
}
