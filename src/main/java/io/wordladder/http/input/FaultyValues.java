package io.wordladder.http.input;

import java.util.stream.Collectors;
import tools.jackson.core.JsonParser;
import tools.jackson.core.JsonToken;
import tools.jackson.core.TokenStreamContext;
import tools.jackson.databind.DeserializationContext;
import tools.jackson.databind.ValueDeserializer;
import tools.jackson.databind.deser.DeserializationProblemHandler;

/** Lets the parser go on past a faulty value, so that the faults of later fields are found too. */
final class FaultyValues extends DeserializationProblemHandler {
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

    /** Reports the value at which the parser stands, and moves to its last token.  */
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
}
