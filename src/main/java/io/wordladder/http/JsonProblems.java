package io.wordladder.http;

import static io.wordladder.guard.ErrorCode.INVALID_REQUEST;

import io.wordladder.guard.Refusal;
import java.io.IOException;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import tools.jackson.core.JacksonException;
import tools.jackson.core.JsonParser;
import tools.jackson.core.JsonToken;
import tools.jackson.core.TokenStreamContext;
import tools.jackson.core.TokenStreamLocation;
import tools.jackson.core.exc.StreamConstraintsException;
import tools.jackson.databind.DeserializationContext;
import tools.jackson.databind.ValueDeserializer;
import tools.jackson.databind.deser.DeserializationProblemHandler;
import tools.jackson.databind.exc.MismatchedInputException;

/**
 * Says in plain words what is wrong with a body; Jackson's own messages name classes. It lets the parser go on past a
 * faulty value, so that the faults of later fields are found too.
 */
final class JsonProblems extends DeserializationProblemHandler {
    private static final Pattern REPEATED = Pattern.compile("Duplicate Object property \"(.*)\"", Pattern.DOTALL);

    private static final Pattern UNEXPECTED = Pattern.compile("Unexpected character \\('(.)'");

    /** Reading stops at a faulty value of more tokens than this, so that the refusal stays quick and cheap. */
    private static final int MOST_SKIPPED = 100_000;

    @Override
    public boolean handleUnknownProperty(
            DeserializationContext context, JsonParser parser, ValueDeserializer<?> reader, Object bean, String name) {
        String known = reader.getKnownPropertyNames().stream()
                .map(String::valueOf)
                .sorted()
                .collect(Collectors.joining(", "));
        skip(parser, "is not a known field", "the known ones are " + known);
        return true;
    }

    /** Reports the value at which the parser stands, and moves to its last token. */
    static void skip(JsonParser parser, String message, String remedy) {
        FieldProblems problems = FieldProblems.ofThisRequest();
        int depth = parser.currentToken().isStructStart() ? 1 : 0;
        TokenStreamContext at = parser.streamReadContext();
        problems.add(fieldAt(depth == 0 ? at : at.getParent()), message, remedy);
        for (int skipped = 0; depth > 0; skipped++) {
            JsonToken token = parser.nextToken();
            if (token == null || skipped == MOST_SKIPPED) {
                throw problems.toRefusal();
            }
            depth += token.isStructStart() ? 1 : token.isStructEnd() ? -1 : 0;
        }
    }

    /** The name of the field at a place in the body, such as {@code items[3].name}. */
    static String fieldAt(TokenStreamContext at) {
        if (at.inRoot()) {
            return "";
        }
        String parent = fieldAt(at.getParent());
        return at.inArray()
                ? parent + "[" + at.getCurrentIndex() + "]"
                : parent + (parent.isEmpty() ? "" : ".") + FieldProblems.shown(String.valueOf(at.currentName()));
    }

    /** Explains a body that could not be read to its end. If fields before the failure were faulty, it names those. */
    static Refusal explain(@Nullable Throwable cause, HttpSettings settings) {
        if (cause instanceof IOException) {
            return INVALID_REQUEST.refusal("the body did not arrive whole, or is not UTF-8");
        }
        if (!(cause instanceof JacksonException failure)) {
            return INVALID_REQUEST.refusal("the body is empty or null; send a JSON object such as "
                    + settings.wording().sampleBody());
        }
        FieldProblems problems = FieldProblems.ofThisRequest();
        String said = String.valueOf(failure.getOriginalMessage());
        String field = failure.processor() instanceof JsonParser parser ? fieldAt(parser.streamReadContext()) : "";
        if (REPEATED.matcher(said).matches()) {
            problems.add(field, "is repeated", "give each field once");
        }
        if (!problems.isEmpty()) {
            return problems.toRefusal();
        }
        if (failure instanceof MismatchedInputException) {
            return INVALID_REQUEST.refusal("the body must be one JSON object and nothing more" + where(failure));
        }
        if (failure instanceof StreamConstraintsException) {
            return INVALID_REQUEST.refusal("part of the body is longer or more deeply nested than any sound value");
        }
        return INVALID_REQUEST.refusal(
                said.contains("UTF-")
                        ? "the body is not valid UTF-8" + where(failure)
                        : "the body is not valid JSON" + where(failure) + "; " + likelyCause(said));
    }

    private static String likelyCause(String said) {
        Matcher unexpected = UNEXPECTED.matcher(said);
        return switch (unexpected.lookingAt() ? unexpected.group(1) : "") {
            case "'", "‘", "’", "“", "”", "„" -> "use straight double quotes, not curly or single quotes";
            case "}", "]" -> "look for a trailing comma, or a bracket that does not match";
            default -> "look for a missing or trailing comma, a missing bracket, and curly, single or missing quotes";
        };
    }

    private static String where(JacksonException failure) {
        TokenStreamLocation at = failure.getLocation();
        return at == null || at.getLineNr() < 1
                ? ""
                : " (line " + at.getLineNr() + ", column " + at.getColumnNr() + ")";
    }
}
