package io.wordladder.web;

import static org.springframework.http.MediaType.APPLICATION_JSON_VALUE;

import io.swagger.v3.oas.annotations.Operation;
import io.swagger.v3.oas.annotations.Parameter;
import io.swagger.v3.oas.annotations.tags.Tag;
import io.wordladder.guard.Budget;
import io.wordladder.guard.ErrorCode;
import io.wordladder.http.input.Query;
import io.wordladder.http.output.Caching;
import io.wordladder.puzzle.PuzzleOrder;
import io.wordladder.reply.DictionariesReply;
import io.wordladder.reply.DictionaryReply;
import io.wordladder.reply.LadderReply;
import io.wordladder.reply.PuzzleReply;
import io.wordladder.reply.WordReply;
import io.wordladder.service.DictionaryService;
import io.wordladder.web.request.DictionaryReader;
import io.wordladder.web.request.LongestQuery;
import io.wordladder.web.request.NeighborsQuery;
import io.wordladder.web.request.PuzzleQuery;
import org.springframework.http.ResponseEntity;
import org.springframework.validation.Errors;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.RequestAttribute;
import org.springframework.web.bind.annotation.RequestMapping;
import org.springframework.web.bind.annotation.RestController;

@Tag(name = "Dictionaries", description = "The named lists: their words, figures and puzzles.")
@RestController
@RequestMapping(path = "/dictionaries", produces = APPLICATION_JSON_VALUE)
class DictionaryController {

    private static final String NAME = "The dictionary's name, in any letter case.";

    private final DictionaryService service;
    private final DictionaryReader reader;

    DictionaryController(DictionaryService service, DictionaryReader reader) {

        this.service = service;
        this.reader = reader;
    }

    @Operation(summary = "List the dictionaries", description = "The bundled `en`, and the operator's own lists.")
    @GetMapping
    ResponseEntity<DictionariesReply> listDictionaries() {
        return Caching.repeatable().body(service.list());
    }

    @Operation(summary = "Get a dictionary's figures", description = "Exact counts for each word length.")
    @GetMapping("/{name}")
    ResponseEntity<DictionaryReply> getDictionary(
            @Parameter(description = NAME, example = "en") @PathVariable String name, @RequestAttribute Budget budget) {
        return Caching.repeatable().body(service.statistics(reader.dictionary(name), budget));
    }

    @Operation(summary = "Look up a word", description = "Its rarity and neighbours, or a 404 if it is not listed.")
    @GetMapping("/{name}/words/{word}")
    ResponseEntity<WordReply> getWord(
            @Parameter(description = NAME, example = "en") @PathVariable String name,
            @Parameter(description = "The word to look up.", example = "cold") @PathVariable("word") String text,
            @Query NeighborsQuery query,
            Errors errors,
            @RequestAttribute Budget budget) {
        return Caching.repeatable().body(service.word(reader.lookup(name, text, query, errors, budget), budget));
    }

    @Operation(
            summary = "Find the longest of the shortest ladders",
            description = "The ladder between the two connected words of one length that are furthest apart.")
    @GetMapping("/{name}/longest")
    ResponseEntity<LadderReply> getLongest(
            @Parameter(description = NAME, example = "en") @PathVariable String name,
            @Query LongestQuery query,
            Errors errors,
            @RequestAttribute Budget budget) {
        int length = reader.length(query, errors);
        return Caching.repeatable().body(service.longest(reader.dictionary(name), length, budget));
    }

    @Operation(
            summary = "Draw a puzzle",
            description = "Two common words whose par no player can beat, with a solution in common words.")
    @Refuses(ErrorCode.NO_SUCH_PUZZLE)
    @GetMapping("/{name}/puzzle")
    ResponseEntity<PuzzleReply> getPuzzle(
            @Parameter(description = NAME, example = "en") @PathVariable String name,
            @Query PuzzleQuery query,
            Errors errors,
            @RequestAttribute Budget budget) {
        PuzzleOrder order = reader.puzzle(name, query, errors, budget);
        PuzzleReply puzzle = service.puzzle(reader.dictionary(name), order, budget);
        return (query.hasSeed() ? Caching.repeatable() : Caching.never()).body(puzzle);
    }
}
