package io.wordladder.lesson;

import static org.springframework.http.MediaType.APPLICATION_JSON_VALUE;

import io.swagger.v3.oas.annotations.tags.Tag;
import io.wordladder.lesson.LessonQuestions.LessonQuestion;
import io.wordladder.web.admission.RequestBudget;
import io.wordladder.web.errors.FieldProblems;
import io.wordladder.web.errors.LessWork;
import io.wordladder.web.input.Query;
import jakarta.validation.Valid;
import org.springframework.http.ResponseEntity;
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
    private final LessonQuestions questions;
    private final LessonService service;

    LessonController(LessonQuestions questions, LessonService service) {
        this.questions = questions;
        this.service = service;
    }

    /**
     * Turn spelling words into ladders. Each move changes, adds or removes a letter, and each ladder ends in a practice
     * word.
     */
    @PostMapping(consumes = APPLICATION_JSON_VALUE)
    LessonReply planLesson(@Valid @RequestBody LessonRequest request, FieldProblems problems, RequestBudget budget) {
        return service.lesson(questions.lesson(request, problems, budget));
    }

    /** Turn spelling words into ladders, with a plain URL. With a `seed`, the reply may be cached for a minute. */
    @GetMapping
    ResponseEntity<LessonReply> getLesson(@Query LessonRequest request, FieldProblems problems, RequestBudget budget) {
        LessonQuestion question = questions.lesson(request, problems, budget);
        return question.seed().reply().body(service.lesson(question));
    }
}
