package io.wordladder.http.input;

import static io.wordladder.guard.ErrorCode.INVALID_REQUEST;

import io.wordladder.guard.FieldProblems;
import io.wordladder.guard.Refusal;
import io.wordladder.http.admission.Body;
import java.io.IOException;
import java.io.PushbackReader;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import tools.jackson.core.JacksonException;
import tools.jackson.core.JsonParser;
import tools.jackson.core.TokenStreamContext;
import tools.jackson.core.TokenStreamLocation;
import tools.jackson.core.exc.StreamConstraintsException;
import tools.jackson.core.exc.StreamReadException;
import tools.jackson.databind.json.JsonMapper;

/** Says in plain words why a body is not JSON. Jackson's own messages name classes. */
final class JsonProblems {
    private static final int BYTE_ORDER_MARK = 0xFEFF;
    private static final Pattern REPEATED = Pattern.compile("Duplicate Object property \"(.*)\"", Pattern.DOTALL);
    private static final Pattern UNEXPECTED = Pattern.compile("Unexpected character \\('(.)'");

    private JsonProblems() {}

    /** The name of the field at a place in the body, such as {@code items[3].name}. */
    static String fieldAt(TokenStreamContext at) {
        if (at.inRoot()) {
            return "";
        }
        String parent = fieldAt(at.getParent());
        return at.inArray()
                ? parent + "[" + at.getCurrentIndex() + "]"
                : parent + (parent.isEmpty() ? "" : ".") + RequestProblems.shown(String.valueOf(at.currentName()));
    }

    /** Explains a body that could not be read to its end. If fields before the failure were faulty, it names those. */
    static Refusal explain(JacksonException found, Body body, JsonMapper json, FieldProblems problems)
            throws IOException {
        JacksonException failure =
                found instanceof StreamReadException && body.isUtf8() ? locateInText(found, body, json) : found;
        String said = String.valueOf(failure.getOriginalMessage());
        String field = failure.processor() instanceof JsonParser parser ? fieldAt(parser.streamReadContext()) : "";
        if (REPEATED.matcher(said).matches()) {
            problems.add(field, "is repeated", "give each field once");
        }
        if (!problems.isEmpty()) {
            return problems.toRefusal();
        }
        if (failure instanceof StreamConstraintsException) {
            return INVALID_REQUEST.refusal("part of the body is longer or more deeply nested than any sound value");
        }
        return INVALID_REQUEST.refusal(
                said.contains("UTF-")
                        ? "the body is not valid UTF-8" + where(failure.getLocation())
                        : "the body is not valid JSON" + where(failure.getLocation()) + "; " + likelyCause(said));
    }

    /** For a body that is sound JSON so far, but whose current token is not in its one object. */
    static Refusal notOneObject(JsonParser parser, FieldProblems problems) {
        return problems.isEmpty()
                ? INVALID_REQUEST.refusal(
                        "the body must be one JSON object and nothing more" + where(parser.currentTokenLocation()))
                : problems.toRefusal();
    }

    /**
     * Parses the body again, as text. A parser of bytes counts columns in bytes, and takes a curly quote for broken UTF-8.
     */
    private static JacksonException locateInText(JacksonException found, Body body, JsonMapper json)
            throws IOException {
        PushbackReader text = new PushbackReader(body.text());
        int first = text.read();
        text.unread(first == BYTE_ORDER_MARK ? ' ' : first);
        try (JsonParser parser = json.createParser(text)) {
            while (parser.nextToken() != null) {
                parser.skipChildren();
            }
            return found;
        } catch (JacksonException broken) {
            return broken;
        }
    }

    private static String likelyCause(String said) {
        Matcher unexpected = UNEXPECTED.matcher(said);
        return switch (unexpected.lookingAt() ? unexpected.group(1) : "") {
            case "'", "‘", "’", "“", "”", "„" -> "use straight double quotes, not curly or single quotes";
            case "}", "]" -> "look for a trailing comma, or a bracket that does not match";
            default -> "look for a missing or trailing comma, a missing bracket, and curly, single or missing quotes";
        };
    }

    private static String where(@Nullable TokenStreamLocation at) {
        return at == null || at.getLineNr() < 1
                ? ""
                : " (line " + at.getLineNr() + ", column " + at.getColumnNr() + ")";
    }
}
