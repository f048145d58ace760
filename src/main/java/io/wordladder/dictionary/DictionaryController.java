package io.wordladder.dictionary;

import static org.springframework.http.MediaType.APPLICATION_JSON_VALUE;

import io.swagger.v3.oas.annotations.Operation;
import io.swagger.v3.oas.annotations.Parameter;
import io.swagger.v3.oas.annotations.tags.Tag;
import io.wordladder.dictionary.DictionaryReplies.DictionariesReply;
import io.wordladder.dictionary.DictionaryReplies.DictionaryReply;
import io.wordladder.dictionary.DictionaryReplies.WordReply;
import io.wordladder.web.Caching;
import io.wordladder.web.input.Query;
import org.springframework.http.ResponseEntity;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.RequestMapping;
import org.springframework.web.bind.annotation.RestController;

@Tag(name = "Dictionaries")
@RestController
@RequestMapping(path = "/dictionaries", produces = APPLICATION_JSON_VALUE)
class DictionaryController {
    private final DictionaryService service;

    DictionaryController(DictionaryService service) {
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
    ResponseEntity<DictionaryReply> getDictionary(
            @Parameter(description = "The dictionary's name, in any letter case.", example = "en") @PathVariable
                    String name) {
        return Caching.forAMinute(service.statistics(name));
    }

    @Operation(
            summary = "Look up a word in a dictionary",
            description = "Its rarity and neighbours, or a 404 if it is not listed.")
    @GetMapping("/{name}/words/{word}")
    ResponseEntity<WordReply> getWord(@Query NeighborsQuery query) {
        return Caching.forAMinute(service.word(query));
    }
}
