package io.wordladder.web.errors;

import java.util.Arrays;
import java.util.List;

/** The {@code code} of an error reply, for programs to act on. Of those with one status, the plainest comes first. */
public enum ErrorCode {
    INVALID_REQUEST(400, "a field is missing, unknown, of the wrong type or past its limit."),
    FORBIDDEN(403, "pages of this origin may not call the service."),
    NOT_FOUND(404, "there is no such dictionary, or it has no such word or length."),
    METHOD_NOT_ALLOWED(405, "the route does not take this method."),
    NOT_ACCEPTABLE(406, "the Accept header does not allow the reply's media type."),
    REQUEST_TIMEOUT(408, "the body arrived too slowly."),
    BODY_TOO_LARGE(413, "the body is past its limit, or could never fit the heap."),
    UNSUPPORTED_MEDIA_TYPE(415, "the body is not plain `application/json`."),
    REPLY_TOO_LARGE(422, "the answer is past a limit on its size."),
    TIME_LIMIT(422, "the search took too long."),
    NO_SUCH_PUZZLE(422, "the dictionary has no such puzzle."),
    INTERNAL_ERROR(500, "a bug in the service, which it has logged."),
    BUSY(503, "large requests fill the service; try again.");

    private final int status;
    private final String meaning;

    ErrorCode(int status, String meaning) {
        this.status = status;
        this.meaning = meaning;
    }

    public int status() {
        return status;
    }

    /** What the OpenAPI document says about this code. */
    public String meaning() {
        return meaning;
    }

    public Refusal refusal(String detail) {
        return new Refusal(this, detail, List.of());
    }

    /** The code for a status that Tomcat or Spring chose. Any other, such as 501, is taken as the caller's mistake. */
    public static ErrorCode ofStatus(int status) {
        return Arrays.stream(values())
                .filter(code -> code.status == status)
                .findFirst()
                .orElse(INVALID_REQUEST);
    }
}
