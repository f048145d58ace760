package io.wordladder.lesson;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.springframework.http.MediaType.APPLICATION_FORM_URLENCODED_VALUE;
import static org.springframework.http.MediaType.APPLICATION_JSON_VALUE;
import static org.springframework.http.MediaType.APPLICATION_PROBLEM_JSON_VALUE;
import static org.springframework.http.MediaType.TEXT_HTML_VALUE;

import io.swagger.v3.oas.annotations.Hidden;
import io.swagger.v3.oas.annotations.tags.Tag;
import io.wordladder.lesson.LessonQuestions.SheetQuestion;
import io.wordladder.web.Documents;
import io.wordladder.web.admission.ReceivedBody;
import io.wordladder.web.admission.RequestBudget;
import io.wordladder.web.errors.ErrorCode;
import io.wordladder.web.errors.ErrorPages;
import io.wordladder.web.errors.FieldProblems;
import io.wordladder.web.errors.LessWork;
import io.wordladder.web.errors.Problems;
import io.wordladder.web.errors.Refuses;
import io.wordladder.web.input.Query;
import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletResponse;
import jakarta.validation.Valid;
import java.io.IOException;
import java.io.InputStream;
import java.util.Map;
import java.util.Objects;
import org.apache.tomcat.util.http.InvalidParameterException;
import org.springframework.http.HttpHeaders;
import org.springframework.http.HttpStatus;
import org.springframework.http.ResponseEntity;
import org.springframework.web.bind.annotation.ExceptionHandler;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestBody;
import org.springframework.web.bind.annotation.RequestMapping;
import org.springframework.web.bind.annotation.RestController;

@Tag(name = "Lessons")
@LessWork("ask with fewer steps or fewer practice words")
@ErrorPages
@RestController
@RequestMapping(
        path = "/lessons/worksheet",
        produces = {TEXT_HTML_VALUE, APPLICATION_JSON_VALUE, APPLICATION_PROBLEM_JSON_VALUE})
class LessonSheetController {
    /** The request's attribute that holds the fields of a posted form, for the page of an error. */
    private static final String FORM = LessonSheetController.class.getName();

    private final LessonQuestions questions;
    private final LessonService service;
    private final Problems errors;

    LessonSheetController(LessonQuestions questions, LessonService service, Problems errors) {
        this.questions = questions;
        this.service = service;
        this.errors = errors;
    }

    /** Make a spelling lesson to print. It fits A4 and Letter. Each empty rung has its boxes, its clue and its move. */
    @Refuses(ErrorCode.NO_SUCH_PUZZLE)
    @PostMapping(consumes = APPLICATION_JSON_VALUE)
    ResponseEntity<byte[]> makeLessonSheet(
            @Valid @RequestBody LessonSheetRequest request, FieldProblems problems, RequestBudget budget) {
        SheetQuestion question = questions.sheet(request, problems, budget);
        return Documents.of(ResponseEntity.ok(), Documents.HTML, service.sheet(question));
    }

    /** Open the teacher's page. With no `practice`, it is the form alone. */
    @Refuses(ErrorCode.NO_SUCH_PUZZLE)
    @GetMapping
    ResponseEntity<byte[]> getLessonSheet(
            @Query LessonSheetRequest request, FieldProblems problems, RequestBudget budget) {
        SheetQuestion question = questions.sheet(request, problems, budget);
        return Documents.of(question.lesson().seed().reply(), Documents.HTML, service.sheet(question));
    }

    /** The teacher's form is posted here, since its text may be too long for an address. */
    @Hidden
    @PostMapping(consumes = APPLICATION_FORM_URLENCODED_VALUE)
    ResponseEntity<Void> sendOnToTheSheet(HttpServletRequest request) throws IOException {
        try (ReceivedBody body =
                new ReceivedBody(request.getInputStream(), request.getContentLengthLong(), RequestBudget.of(request))) {
            // Percent-encoding takes up to three chars for a byte.
            InputStream text = body.stream();
            Map<String, String> form =
                    SheetAddress.fieldsOf(new String(text.readNBytes(3 * SheetAddress.MOST_BYTES), UTF_8));
            request.setAttribute(FORM, form);
            if (text.read() >= 0) {
                throw SheetAddress.tooLong();
            }
            return ResponseEntity.status(HttpStatus.SEE_OTHER)
                    .header(HttpHeaders.LOCATION, SheetAddress.of(form))
                    .build();
        }
    }

    /** Shows a teacher's browser the form again with the message. Other callers get the usual problem detail. */
    @ExceptionHandler
    void showError(Exception failure, HttpServletRequest request, HttpServletResponse response) {
        errors.send(
                failure,
                request,
                response,
                refusal -> LessonForm.asPage(LessonForm.withMistake(typed(request, failure), refusal)));
    }

    @SuppressWarnings("unchecked") // This class has set the attribute.
    private static Map<String, String> typed(HttpServletRequest request, Exception failure) {
        if (request.getMethod().equals("POST")) {
            return Objects.requireNonNullElse((Map<String, String>) request.getAttribute(FORM), Map.of());
        }
        return failure instanceof InvalidParameterException
                ? Map.of()
                : SheetAddress.fieldsOf(request.getParameterMap());
    }
}
