package io.wordladder.web.problem;

import java.io.IOException;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import tools.jackson.core.JacksonException;
import tools.jackson.core.TokenStreamLocation;
import tools.jackson.core.exc.InputCoercionException;
import tools.jackson.core.exc.StreamConstraintsException;
import tools.jackson.databind.exc.MismatchedInputException;
import tools.jackson.databind.exc.PropertyBindingException;

/** Says in plain words why a body could not be read. Jackson's own messages name classes, and are never passed on. */
final class JsonProblems {

    static final String WHOLE_NUMBER = "must be a whole number within its range";

    private static final Pattern REPEATED = Pattern.compile("Duplicate Object property \"(.*)\"", Pattern.DOTALL);

    private JsonProblems() {}

    static Refusal explain(@Nullable Throwable cause) {
        if (cause instanceof IOException) {
            return invalid("the body did not arrive whole, or is not UTF-8");
        }
        if (!(cause instanceof JacksonException failure)) {
            return invalid(
                    "the body is empty or null; send a JSON object such as {\"begin\": \"cold\", \"target\": \"warm\"}");
        }
        String field = field(failure.getPath());
        if (failure instanceof PropertyBindingException unknown) {
            String known = unknown.getKnownPropertyIds().stream()
                    .map(String::valueOf)
                    .sorted()
                    .collect(Collectors.joining(", "));
            return Refusal.ofField(field, "is not a known field", "the known ones are " + known);
        }
        if (failure instanceof MismatchedInputException mismatch) {
            return field.isEmpty()
                    ? invalid("the body must be one JSON object and nothing more" + where(failure))
                    : Refusal.ofField(field, expected(mismatch.getTargetType()), "");
        }
        if (failure instanceof InputCoercionException && !field.isEmpty()) {
            return Refusal.ofField(field, WHOLE_NUMBER, "");
        }
        if (failure instanceof StreamConstraintsException) {
            String message = "is longer or more deeply nested than any sound value";
            return field.isEmpty() ? invalid("part of the body " + message) : Refusal.ofField(field, message, "");
        }
        String said = String.valueOf(failure.getOriginalMessage());
        Matcher repeated = REPEATED.matcher(said);
        if (repeated.matches()) {
            String parent = field.isEmpty() ? "" : field + ".";
            return Refusal.ofField(
                    parent + FieldProblems.shown(repeated.group(1)), "is repeated", "give each field once");
        }
        return invalid("the body is not valid " + (said.contains("UTF-") ? "UTF-8" : "JSON") + where(failure));
    }

    private static String expected(@Nullable Class<?> type) {
        if (type == String.class) {
            return "must be text in double quotes";
        }
        if (type == List.class) {
            return "must be an array";
        }
        return type != null && type.isRecord() ? "must be an object" : WHOLE_NUMBER;
    }

    private static String field(List<JacksonException.Reference> path) {
        StringBuilder field = new StringBuilder();
        for (JacksonException.Reference step : path) {
            if (step.getPropertyName() == null) {
                field.append('[').append(step.getIndex()).append(']');
            } else {
                field.append(field.isEmpty() ? "" : ".").append(FieldProblems.shown(step.getPropertyName()));
            }
        }
        return field.toString();
    }

    private static String where(JacksonException failure) {
        TokenStreamLocation at = failure.getLocation();
        return at == null || at.getLineNr() < 1
                ? ""
                : " (line " + at.getLineNr() + ", column " + at.getColumnNr() + ")";
    }

    private static Refusal invalid(String detail) {
        return new Refusal(Code.INVALID_REQUEST, detail);
    }
}
