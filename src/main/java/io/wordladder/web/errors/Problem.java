package io.wordladder.web.errors;

import java.util.List;
import org.jspecify.annotations.Nullable;
import org.springframework.http.HttpStatus;

/**
 * An error, as RFC 9457 has it.
 *
 * @param title The name of the HTTP status.
 * @param status The HTTP status.
 * @param code The kind of error, for programs. Later releases may add codes.
 * @param instance The path that was asked for, if it could be read.
 * @param detail What to change, for people.
 * @param errors Up to 20 faulty fields; empty if the error is not about fields.
 */
public record Problem(
        String title, int status, ErrorCode code, @Nullable String instance, String detail, List<FieldProblem> errors) {

    private static final int LONGEST_INSTANCE = 500;

    /**
     * Spring's ProblemDetail takes only a well-formed URI as its instance, and a broken path is one of the things that
     * are refused.
     */
    static Problem of(Refusal refusal, @Nullable String path) {
        int status = refusal.code().status();
        String instance = path == null || path.length() > LONGEST_INSTANCE ? null : path;
        String title = HttpStatus.valueOf(status).getReasonPhrase();
        return new Problem(title, status, refusal.code(), instance, refusal.getMessage(), refusal.fields());
    }
}
