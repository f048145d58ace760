package io.wordladder.ladder;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.springframework.http.MediaType.APPLICATION_JSON_VALUE;

import io.swagger.v3.oas.annotations.tags.Tag;
import io.wordladder.web.errors.LessWork;
import io.wordladder.web.input.Query;
import jakarta.servlet.http.HttpServletResponse;
import jakarta.validation.Valid;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.ModelAttribute;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestBody;
import org.springframework.web.bind.annotation.RequestMapping;
import org.springframework.web.bind.annotation.RestController;

@Tag(name = "Pictures")
@LessWork("ask with fewer moves or a lower maxRarity")
@RestController
@RequestMapping(path = "/ladder/graph.svg", produces = PictureController.SVG)
class PictureController {
    static final String SVG = "image/svg+xml";

    private final LadderService service;

    PictureController(LadderService service) {
        this.service = service;
    }

    /**
     * Draw all shortest ladders as SVG. Each step has a column. The ladder that `POST /ladder` picks is drawn strongly, and
     * changed letters are marked. If there is no ladder, the picture says why.
     */
    @PostMapping(consumes = APPLICATION_JSON_VALUE)
    byte[] drawPicture(@Valid @RequestBody LadderRequest.Shortest request) {
        return service.picture(request).getBytes(UTF_8);
    }

    /** Draw all shortest ladders in a dictionary as SVG, with a plain URL. The URL can be the `src` of an image. */
    @GetMapping
    byte[] getPicture(@Query LadderRequest.Shortest request) {
        return service.picture(request).getBytes(UTF_8);
    }

    /** Words in a picture are escaped. If that ever failed, this header would still keep a browser from running them. */
    @ModelAttribute
    void forbidScripts(HttpServletResponse response) {
        response.setHeader("Content-Security-Policy", "default-src 'none'; style-src 'unsafe-inline'");
    }
}
