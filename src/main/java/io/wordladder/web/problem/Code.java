package io.wordladder.web.problem;

import java.util.Arrays;

/** The {@code code} of a problem, for programs to act on. Each status's plainest code comes first. */
public enum Code {
    INVALID_REQUEST(400),
    FORBIDDEN(403),
    NOT_FOUND(404),
    METHOD_NOT_ALLOWED(405),
    NOT_ACCEPTABLE(406),
    REQUEST_TIMEOUT(408),
    BODY_TOO_LARGE(413),
    UNSUPPORTED_MEDIA_TYPE(415),
    NO_SUCH_PUZZLE(422),
    REPLY_TOO_LARGE(422),
    TIME_LIMIT(422),
    INTERNAL_ERROR(500),
    BUSY(503);

    private final int status;

    Code(int status) {
        this.status = status;
    }

    public int status() {
        return status;
    }

    /** For a status that Tomcat or Spring chose. The others, such as 501 for an odd header, are the caller's doing. */
    static Code ofStatus(int status) {
        return Arrays.stream(values())
                .filter(code -> code.status == status)
                .findFirst()
                .orElse(INVALID_REQUEST);
    }
}
