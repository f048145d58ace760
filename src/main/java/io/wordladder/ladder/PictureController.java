package io.wordladder.ladder;

import static org.springframework.http.MediaType.APPLICATION_JSON_VALUE;
import static org.springframework.http.MediaType.APPLICATION_PROBLEM_JSON_VALUE;

import io.swagger.v3.oas.annotations.tags.Tag;
import io.wordladder.ladder.LadderRequests.LadderRequest;
import io.wordladder.web.Documents;
import io.wordladder.web.admission.RequestBudget;
import io.wordladder.web.errors.FieldProblems;
import io.wordladder.web.errors.LessWork;
import io.wordladder.web.input.Query;
import io.wordladder.web.openapi.Narrowed;
import jakarta.validation.Valid;
import org.springframework.http.MediaType;
import org.springframework.http.ResponseEntity;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestBody;
import org.springframework.web.bind.annotation.RequestMapping;
import org.springframework.web.bind.annotation.RestController;

@Tag(name = "Pictures")
@LessWork("ask with fewer moves or a lower maxRarity")
@RestController
@RequestMapping(
        path = "/ladder/graph.svg",
        produces = {PictureController.SVG, APPLICATION_JSON_VALUE, APPLICATION_PROBLEM_JSON_VALUE})
class PictureController {
    static final String SVG = "image/svg+xml";

    private final LadderQuestions questions;
    private final LadderService service;

    PictureController(LadderQuestions questions, LadderService service) {
        this.questions = questions;
        this.service = service;
    }

    /**
     * Draw all shortest ladders as SVG. Each step has a column. The ladder that `POST /ladder` picks is drawn strongly,
     * and changed letters are marked. If there is no ladder, the picture says why.
     */
    @PostMapping(consumes = APPLICATION_JSON_VALUE)
    @Narrowed(field = "prefer", to = "short")
    ResponseEntity<byte[]> drawPicture(
            @Valid @RequestBody LadderRequest request, FieldProblems problems, RequestBudget budget) {
        return asPicture(service.picture(questions.shortest(request, problems, budget)));
    }

    /** Draw all shortest ladders in a dictionary as SVG, with a plain URL. The URL can be the `src` of an image. */
    @GetMapping
    @Narrowed(field = "prefer", to = "short")
    ResponseEntity<byte[]> getPicture(@Query LadderRequest request, FieldProblems problems, RequestBudget budget) {
        return asPicture(service.picture(questions.shortest(request, problems, budget)));
    }

    /** Words in a picture are escaped. If that ever failed, the policy would still keep a browser from running them. */
    private static ResponseEntity<byte[]> asPicture(String svg) {
        String policy = "default-src 'none'; style-src 'unsafe-inline'";
        return Documents.of(ResponseEntity.ok().header("Content-Security-Policy", policy), MediaType.valueOf(SVG), svg);
    }
}
