package io.wordladder.http.input;

import io.wordladder.guard.ErrorCode;
import io.wordladder.guard.Refusal;
import io.wordladder.http.HttpSettings;
import java.io.IOException;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import tools.jackson.core.JacksonException;
import tools.jackson.core.JsonParser;
import tools.jackson.core.TokenStreamLocation;
import tools.jackson.core.exc.StreamConstraintsException;
import tools.jackson.databind.exc.MismatchedInputException;

/** Says in plain words why a body could not be read to its end. Jackson's messages name classes, so none is passed on. */
public final class JsonProblems {
    private static final Pattern REPEATED = Pattern.compile("Duplicate Object property \"(.*)\"", Pattern.DOTALL);

    private JsonProblems() {}

    /** If fields before the failure were faulty, the refusal names those. */
    public static Refusal explain(@Nullable Throwable cause, HttpSettings settings) {
        if (cause instanceof IOException) {
            return invalid("the body did not arrive whole, or is not UTF-8");
        }
        if (!(cause instanceof JacksonException failure)) {
            return invalid("the body is empty or null; send a JSON object such as "
                    + settings.wording().sampleBody());
        }
        FieldProblems problems = FieldProblems.ofThisRequest();
        String said = String.valueOf(failure.getOriginalMessage());
        String field = failure.processor() instanceof JsonParser parser
                ? FaultyValues.fieldAt(parser.streamReadContext())
                : "";
        if (REPEATED.matcher(said).matches()) {
            problems.add(field, "is repeated", "give each field once");
        }
        if (!problems.isEmpty()) {
            return problems.toRefusal();
        }
        if (failure instanceof MismatchedInputException) {
            return invalid("the body must be one JSON object and nothing more" + where(failure));
        }
        if (failure instanceof StreamConstraintsException) {
            return invalid("part of the body is longer or more deeply nested than any sound value");
        }
        return invalid("the body is not valid " + (said.contains("UTF-") ? "UTF-8" : "JSON") + where(failure));
    }

    private static String where(JacksonException failure) {
        TokenStreamLocation at = failure.getLocation();
        return at == null || at.getLineNr() < 1
                ? ""
                : " (line " + at.getLineNr() + ", column " + at.getColumnNr() + ")";
    }

    private static Refusal invalid(String detail) {
        return new Refusal(ErrorCode.INVALID_REQUEST, detail);
    }
}
