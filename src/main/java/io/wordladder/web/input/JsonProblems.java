package io.wordladder.web.input;

import static io.wordladder.web.errors.ErrorCode.INVALID_REQUEST;

import io.wordladder.web.errors.FieldProblems;
import io.wordladder.web.errors.Refusal;
import java.nio.charset.CharacterCodingException;
import org.jspecify.annotations.Nullable;
import org.springframework.core.NestedExceptionUtils;
import tools.jackson.core.JacksonException;
import tools.jackson.core.JsonParser;
import tools.jackson.core.TokenStreamLocation;
import tools.jackson.core.exc.StreamConstraintsException;
import tools.jackson.core.exc.StreamReadException;
import tools.jackson.databind.exc.MismatchedInputException;

/** Says in plain words why a body is not JSON. Jackson's own messages name classes. */
final class JsonProblems {
    // Jackson has no exception types for these two faults, so they are known by their messages.
    // JsonProblemsTest fails if an upgrade rewords one.
    private static final String REPEATED_FIELD = "Duplicate";
    private static final String NUL_CHARACTER = "code 0)";

    private JsonProblems() {}

    /** Explains a body that could not be read to its end. If fields before the failure were faulty, it names those. */
    static Refusal explain(JacksonException failure, FieldProblems problems) {
        Throwable cause = NestedExceptionUtils.getMostSpecificCause(failure);
        if (cause instanceof Refusal refusal) {
            return refusal;
        }
        String said = cause instanceof StreamReadException syntax ? String.valueOf(syntax.getOriginalMessage()) : "";
        if (said.startsWith(REPEATED_FIELD) && failure.processor() instanceof JsonParser parser) {
            problems.add(Binding.fieldAt(parser.streamReadContext()), "is repeated", "give each field once");
        }
        if (!problems.isEmpty()) {
            return problems.toRefusal();
        }
        // ASCII in UTF-16 is valid UTF-8, but every other byte is 0.
        if (cause instanceof CharacterCodingException || said.contains(NUL_CHARACTER)) {
            return INVALID_REQUEST.refusal(
                    "the body is not valid UTF-8; JSON must be sent in UTF-8, whatever its charset label says");
        }
        if (failure instanceof MismatchedInputException) {
            return INVALID_REQUEST.refusal(
                    "the body must be one JSON object and nothing more" + where(failure.getLocation()));
        }
        if (cause instanceof StreamConstraintsException) {
            return INVALID_REQUEST.refusal("part of the body is longer or more deeply nested than any sound value");
        }
        return INVALID_REQUEST.refusal("the body is not valid JSON" + where(failure.getLocation())
                + "; look for a missing or trailing comma or bracket,"
                + " and use straight double quotes, not curly or single ones");
    }

    private static String where(@Nullable TokenStreamLocation at) {
        return at == null || at.getLineNr() < 1
                ? ""
                : " (line " + at.getLineNr() + ", column " + at.getColumnNr() + ")";
    }
}
