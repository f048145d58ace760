package io.wordladder.lesson;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.springframework.http.MediaType.APPLICATION_JSON_VALUE;

import io.swagger.v3.oas.annotations.tags.Tag;
import io.wordladder.sheet.Sheet;
import io.wordladder.web.errors.ErrorCode;
import io.wordladder.web.errors.LessWork;
import io.wordladder.web.errors.Problems;
import io.wordladder.web.errors.Refuses;
import io.wordladder.web.input.Query;
import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletResponse;
import jakarta.validation.Valid;
import java.util.Collections;
import java.util.Comparator;
import java.util.Map;
import org.apache.tomcat.util.http.InvalidParameterException;
import org.springframework.http.HttpHeaders;
import org.springframework.http.MediaType;
import org.springframework.web.bind.annotation.ExceptionHandler;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestBody;
import org.springframework.web.bind.annotation.RequestMapping;
import org.springframework.web.bind.annotation.RestController;

@Tag(name = "Lessons")
@LessWork("ask with fewer steps or fewer practice words")
@RestController
@RequestMapping(path = "/lessons/worksheet", produces = Sheet.HTML)
class LessonSheetController {
    private final LessonService service;
    private final Problems problems;

    LessonSheetController(LessonService service, Problems problems) {
        this.service = service;
        this.problems = problems;
    }

    /**
     * Make a spelling lesson to print. It fits A4 and Letter. Each empty rung has its boxes, its clue and its move. An error
     * is a page too, if the request prefers `text/html`.
     */
    @Refuses(ErrorCode.NO_SUCH_PUZZLE)
    @PostMapping(consumes = APPLICATION_JSON_VALUE)
    byte[] makeLessonSheet(@Valid @RequestBody LessonSheetRequest request) {
        return service.sheet(request).getBytes(UTF_8);
    }

    /** Open the teacher's page. With no `practice`, it is the form alone. An error is a page too, if `text/html` is preferred. */
    @Refuses(ErrorCode.NO_SUCH_PUZZLE)
    @GetMapping
    byte[] getLessonSheet(@Query LessonSheetRequest request) {
        return service.sheet(request).getBytes(UTF_8);
    }

    /** Shows a teacher's browser the form again with the message. Other callers get the usual problem detail. */
    @ExceptionHandler
    void showError(Exception failure, HttpServletRequest request, HttpServletResponse response) {
        Map<String, String[]> typed =
                failure instanceof InvalidParameterException ? Map.of() : request.getParameterMap();
        Problems.Page page = refusal ->
                LessonForm.asPage(LessonForm.withMistake(typed, refusal)).getBytes(UTF_8);
        problems.send(failure, request, response, prefersHtml(request) ? page : null);
    }

    /** Spring has chosen this route for the Accept header, so the header is well formed. */
    private static boolean prefersHtml(HttpServletRequest request) {
        return MediaType.parseMediaTypes(Collections.list(request.getHeaders(HttpHeaders.ACCEPT))).stream()
                .max(Comparator.comparingDouble(MediaType::getQualityValue).thenComparing(MediaType::isConcrete))
                .filter(MediaType.TEXT_HTML::equalsTypeAndSubtype)
                .isPresent();
    }
}
