package io.wordladder.dictionary;

import static org.springframework.http.MediaType.APPLICATION_JSON_VALUE;

import io.swagger.v3.oas.annotations.Parameter;
import io.swagger.v3.oas.annotations.tags.Tag;
import io.wordladder.dictionary.DictionaryReplies.DictionariesReply;
import io.wordladder.dictionary.DictionaryReplies.DictionaryReply;
import io.wordladder.dictionary.DictionaryReplies.WordReply;
import io.wordladder.web.admission.RequestBudget;
import io.wordladder.web.errors.FieldProblems;
import io.wordladder.web.input.Query;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.RequestMapping;
import org.springframework.web.bind.annotation.RestController;

@Tag(name = "Dictionaries")
@RestController
@RequestMapping(path = "/dictionaries", produces = APPLICATION_JSON_VALUE)
class DictionaryController {
    private final DictionaryService service;

    private final DictionaryQuestions questions;

    DictionaryController(DictionaryService service, DictionaryQuestions questions) {
        this.questions = questions;
        this.service = service;
    }

    /** List the dictionaries. They are the bundled `en` and `en-us`, and the operator's own lists. */
    @GetMapping
    DictionariesReply listDictionaries() {
        return service.list();
    }

    /** Get a dictionary's figures. They are exact counts for each word length. */
    @GetMapping("/{name}")
    DictionaryReply getDictionary(
            @Parameter(description = "The dictionary's name, in any letter case.", example = "en") @PathVariable
                    String name,
            RequestBudget budget) {
        return service.statistics(name, budget);
    }

    /** Look up a word in a dictionary. The reply has its rarity and neighbours, and is a 404 if it is not listed. */
    @GetMapping("/{name}/words/{word}")
    WordReply getWord(@Query NeighborsQuery query, FieldProblems problems, RequestBudget budget) {
        return service.word(questions.word(query, problems, budget));
    }
}
