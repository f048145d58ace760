package io.wordladder.web;

import static org.springframework.http.MediaType.APPLICATION_JSON_VALUE;

import io.swagger.v3.oas.annotations.Operation;
import io.swagger.v3.oas.annotations.Parameter;
import io.swagger.v3.oas.annotations.tags.Tag;
import io.wordladder.dictionary.Dictionaries;
import io.wordladder.dictionary.Dictionary;
import io.wordladder.dictionary.Puzzle;
import io.wordladder.dictionary.PuzzleOrder;
import io.wordladder.engine.ShortestLadders;
import io.wordladder.engine.Words;
import io.wordladder.service.DictionaryService;
import io.wordladder.service.Settings;
import io.wordladder.web.admission.Ticket;
import io.wordladder.web.problem.Code;
import io.wordladder.web.problem.Refusal;
import io.wordladder.web.reply.DictionariesReply;
import io.wordladder.web.reply.DictionaryReply;
import io.wordladder.web.reply.LadderReply;
import io.wordladder.web.reply.PuzzleReply;
import io.wordladder.web.reply.ReplySize;
import io.wordladder.web.reply.WordReply;
import io.wordladder.web.request.LongestQuery;
import io.wordladder.web.request.NeighborsQuery;
import io.wordladder.web.request.PuzzleQuery;
import io.wordladder.web.request.RequestReader;
import jakarta.validation.Valid;
import java.util.List;
import java.util.Objects;
import org.springdoc.core.annotations.ParameterObject;
import org.springframework.http.ResponseEntity;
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

    private final Dictionaries dictionaries;
    private final DictionaryService service;
    private final RequestReader reader;
    private final Settings.Limits limits;

    DictionaryController(
            Dictionaries dictionaries, DictionaryService service, RequestReader reader, Settings settings) {
        this.dictionaries = dictionaries;
        this.service = service;
        this.reader = reader;
        this.limits = settings.limits();
    }

    @Operation(summary = "List the dictionaries", description = "The bundled `en`, and the operator's own lists.")
    @GetMapping
    ResponseEntity<DictionariesReply> listDictionaries() {
        return Caching.repeatable()
                .body(new DictionariesReply(dictionaries.all().stream()
                        .map(dictionary -> DictionaryReply.of(dictionary, null))
                        .toList()));
    }

    @Operation(summary = "Get a dictionary's figures", description = "Exact counts for each word length.")
    @GetMapping("/{name}")
    ResponseEntity<DictionaryReply> getDictionary(
            @Parameter(description = NAME, example = "en") @PathVariable String name, @RequestAttribute Ticket ticket) {
        Dictionary dictionary = reader.dictionary(name);
        return Caching.repeatable().body(DictionaryReply.of(dictionary, service.statistics(dictionary, ticket)));
    }

    @Operation(summary = "Look up a word", description = "Its rarity and neighbours, or a 404 if it is not listed.")
    @GetMapping("/{name}/words/{word}")
    ResponseEntity<WordReply> getWord(
            @Parameter(description = NAME, example = "en") @PathVariable String name,
            @Parameter(description = "The word to look up.", example = "cold") @PathVariable("word") String text,
            @Valid @ParameterObject NeighborsQuery query,
            @RequestAttribute Ticket ticket) {
        Dictionary dictionary = reader.dictionary(name);
        String word = reader.word("word", text);
        if (!dictionary.graph().contains(word)) {
            throw new Refusal(Code.NOT_FOUND, Words.quote(word) + " is not in the dictionary " + dictionary.name());
        }
        int maxRarity = Objects.requireNonNullElse(query.maxRarity(), Words.OBSCURE);
        List<String> neighbors = service.neighbors(dictionary, word, reader.moves(query), maxRarity, ticket);
        new ReplySize(limits, ticket).add(neighbors.size());
        return Caching.repeatable().body(new WordReply(word, dictionary.graph().rarity(word), neighbors));
    }

    @Operation(
            summary = "Find the longest of the shortest ladders",
            description = "The ladder between the two connected words of one length that are furthest apart.")
    @GetMapping("/{name}/longest")
    ResponseEntity<LadderReply> getLongest(
            @Parameter(description = NAME, example = "en") @PathVariable String name,
            @Valid @ParameterObject LongestQuery query,
            @RequestAttribute Ticket ticket) {
        Dictionary dictionary = reader.dictionary(name);
        if (dictionary.graph().wordsOfLength(query.length()).isEmpty()) {
            throw new Refusal(Code.NOT_FOUND, "no word in " + dictionary.name() + " has length " + query.length());
        }
        ShortestLadders ladders = service.longest(dictionary, query.length(), ticket);
        return Caching.repeatable().body(LadderReply.of(ladders, dictionary.name(), new ReplySize(limits, ticket)));
    }

    @Operation(
            summary = "Draw a puzzle",
            description = "Two common words whose par no player can beat, with a solution in common words.")
    @GetMapping("/{name}/puzzle")
    ResponseEntity<PuzzleReply> getPuzzle(
            @Parameter(description = NAME, example = "en") @PathVariable String name,
            @Valid @ParameterObject PuzzleQuery query,
            @RequestAttribute Ticket ticket) {
        Dictionary dictionary = reader.dictionary(name);
        PuzzleOrder order = reader.puzzle(query);
        Puzzle puzzle = service.puzzle(dictionary, order, ticket).orElseThrow(() -> noSuchPuzzle(dictionary, order));
        return (query.seed() == null ? Caching.never() : Caching.repeatable())
                .body(PuzzleReply.of(puzzle, order.seed(), new ReplySize(limits, ticket)));
    }

    private static Refusal noSuchPuzzle(Dictionary dictionary, PuzzleOrder order) {
        String target = order.target();
        String detail = target != null && !dictionary.graph().contains(target)
                ? "target " + Words.quote(target) + " is not in the dictionary " + dictionary.name()
                : dictionary.name() + " has no such puzzle of length " + order.length() + " with steps " + order.steps()
                        + " and maxRarity " + order.maxRarity() + "; ask for fewer steps, or raise maxRarity";
        return new Refusal(Code.NO_SUCH_PUZZLE, detail);
    }
}
