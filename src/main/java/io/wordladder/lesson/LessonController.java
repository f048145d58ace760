package io.wordladder.lesson;

import static org.springframework.http.MediaType.APPLICATION_JSON_VALUE;

import io.swagger.v3.oas.annotations.tags.Tag;
import io.wordladder.web.errors.LessWork;
import io.wordladder.web.input.Query;
import jakarta.validation.Valid;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestBody;
import org.springframework.web.bind.annotation.RequestMapping;
import org.springframework.web.bind.annotation.RestController;

@Tag(name = "Lessons")
@LessWork("ask with fewer steps or fewer practice words")
@RestController
@RequestMapping(path = "/lessons", produces = APPLICATION_JSON_VALUE)
class LessonController {
    private final LessonService service;

    LessonController(LessonService service) {
        this.service = service;
    }

    /** Turn spelling words into ladders. Each move changes, adds or removes a letter, and each ladder ends in a practice word. */
    @PostMapping(consumes = APPLICATION_JSON_VALUE)
    LessonReply planLesson(@Valid @RequestBody LessonRequest request) {
        return service.lesson(request);
    }

    /** Turn spelling words into ladders, with a plain URL. With a `seed`, the reply may be cached for a minute. */
    @GetMapping
    LessonReply getLesson(@Query LessonRequest request) {
        return service.lesson(request);
    }
}
