package io.wordladder.lesson;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.springframework.http.MediaType.APPLICATION_JSON_VALUE;
import static org.springframework.http.MediaType.TEXT_HTML_VALUE;

import io.swagger.v3.oas.annotations.Operation;
import io.swagger.v3.oas.annotations.media.Content;
import io.swagger.v3.oas.annotations.media.Schema;
import io.swagger.v3.oas.annotations.responses.ApiResponse;
import io.swagger.v3.oas.annotations.tags.Tag;
import io.wordladder.web.Caching;
import io.wordladder.web.errors.ErrorCode;
import io.wordladder.web.errors.LessWork;
import io.wordladder.web.errors.Refuses;
import io.wordladder.web.input.Query;
import jakarta.validation.Valid;
import org.springframework.http.ResponseEntity;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestBody;
import org.springframework.web.bind.annotation.RequestMapping;
import org.springframework.web.bind.annotation.RestController;

@Tag(name = "Lessons")
@ApiResponse(
        responseCode = "200",
        description = "One page to print on A4 or Letter, with its answer key. On screen it starts with a form.",
        content = @Content(mediaType = TEXT_HTML_VALUE, schema = @Schema(type = "string", format = "binary")))
@LessWork("ask with fewer steps or fewer practice words")
@RestController
@RequestMapping(path = "/lessons/worksheet", produces = TEXT_HTML_VALUE + ";charset=UTF-8")
class LessonSheetController {
    private final LessonService service;

    LessonSheetController(LessonService service) {
        this.service = service;
    }

    @Operation(
            summary = "Make a spelling lesson to print",
            description =
                    "Each empty rung has its boxes, its clue and its move. An error is a page too, if the request prefers `text/html`.")
    @Refuses(ErrorCode.NO_SUCH_PUZZLE)
    @PostMapping(consumes = APPLICATION_JSON_VALUE)
    byte[] makeLessonSheet(@Valid @RequestBody LessonSheetRequest request) {
        return service.sheet(request).getBytes(UTF_8);
    }

    @Operation(
            summary = "Open the teacher's page",
            description =
                    "With no `practice`, the page is the form alone. An error is a page too, if the request prefers `text/html`.")
    @Refuses(ErrorCode.NO_SUCH_PUZZLE)
    @GetMapping
    ResponseEntity<byte[]> getLessonSheet(@Query LessonSheetRequest request) {
        return Caching.forAMinuteIf(
                !request.seed.isEmpty() || request.practiceWords.isEmpty(),
                service.sheet(request).getBytes(UTF_8));
    }
}
