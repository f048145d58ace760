package io.wordladder.ladder;

import static org.springframework.http.MediaType.APPLICATION_JSON_VALUE;

import io.swagger.v3.oas.annotations.tags.Tag;
import io.wordladder.ladder.LadderReplies.LadderReply;
import io.wordladder.web.input.Query;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.RestController;

@Tag(name = "Dictionaries")
@RestController
class LongestController {
    private final LadderService service;

    LongestController(LadderService service) {
        this.service = service;
    }

    /** Find the two words of a dictionary that are furthest apart. The reply is the ladder between them. */
    @GetMapping(path = "/dictionaries/{name}/longest", produces = APPLICATION_JSON_VALUE)
    LadderReply getLongest(@Query LongestQuery query) {
        return service.longest(query);
    }
}
