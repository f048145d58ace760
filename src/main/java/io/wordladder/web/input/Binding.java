package io.wordladder.web.input;

import io.wordladder.engine.model.Budget;
import io.wordladder.settings.Settings;
import io.wordladder.text.Quote;
import io.wordladder.web.errors.FieldProblems;
import io.wordladder.web.errors.Refusal;
import java.util.List;
import org.jspecify.annotations.Nullable;
import tools.jackson.core.JsonParser;
import tools.jackson.core.JsonToken;
import tools.jackson.core.TokenStreamContext;
import tools.jackson.core.exc.StreamConstraintsException;
import tools.jackson.databind.DeserializationContext;

/**
 * What the deserializers share while they read one request.
 *
 * @param inQuery whether the request is a query string. There, a list is one parameter, and is named as a whole.
 */
record Binding(FieldProblems problems, Budget budget, Settings.Limits limits, boolean inQuery) {

    /** Reading stops at a faulty value of more tokens than this, so that the refusal stays quick and cheap. */
    private static final int MOST_SKIPPED = 100_000;

    static Binding of(DeserializationContext context) {
        return (Binding) context.getAttribute(Binding.class);
    }

    /**
     * Notes that the value at which the parser stands is faulty, and moves to its last token. Returns null, for a
     * deserializer to return.
     */
    @Nullable
    Object skip(JsonParser parser, String message, String remedy) {
        boolean isArrayOrObject = parser.currentToken().isStructStart();
        TokenStreamContext at = parser.streamReadContext();
        // At the start of an object or array, the parser is inside it already.
        if (isArrayOrObject || (inQuery && at.inArray())) {
            at = at.getParent();
        }
        problems.add(fieldAt(at), message, remedy);
        skipToItsEnd(parser);
        return null;
    }

    /** The same for a field that its object does not have. */
    void skipUnknown(JsonParser parser, String name, boolean inARecord, List<String> known) {
        TokenStreamContext object = parser.streamReadContext();
        if (parser.currentToken().isStructStart()) {
            object = object.getParent();
        }
        if (inARecord) {
            // Jackson keeps a record's unknown fields in a buffer, and replays them as an object within the record.
            object = object.getParent();
        }
        problems.add(fieldIn(object, name), "is not a known field", "the known ones are " + String.join(", ", known));
        skipToItsEnd(parser);
    }

    private void skipToItsEnd(JsonParser parser) {
        int depth = parser.currentToken().isStructStart() ? 1 : 0;
        for (int skipped = 0; depth > 0; skipped++) {
            JsonToken token = parser.nextToken();
            if (token == null || skipped == MOST_SKIPPED) {
                throw problems.toRefusal();
            }
            if (token.isStructStart()) {
                depth++;
            } else if (token.isStructEnd()) {
                depth--;
            }
        }
    }

    /** Has the parser read the current text into its buffer. Huge text is refused before all of it is in memory. */
    int textLength(JsonParser parser) {
        try {
            int length = parser.getStringLength();
            parser.streamReadConstraints().validateStringLength(length);
            return length;
        } catch (StreamConstraintsException huge) {
            String remedy = "a word is also held to the word-length limit of " + limits.wordLength();
            skip(parser, "is past the limit of " + RequestMapper.LONGEST_TEXT + " characters", remedy);
            throw problems.toRefusal();
        }
    }

    /** Reading stops at an array or an object that has too many entries. */
    Refusal tooMany(TokenStreamContext inside, String limit) {
        return problems.refusalWith(fieldAt(inside.getParent()), "has more entries than the " + limit, "send fewer");
    }

    /** The name of the field at a place in the body, such as {@code items[3].name}. */
    static String fieldAt(TokenStreamContext at) {
        if (at.inRoot()) {
            return "";
        }
        if (at.inArray()) {
            return fieldAt(at.getParent()) + "[" + at.getCurrentIndex() + "]";
        }
        return fieldIn(at, String.valueOf(at.currentName()));
    }

    private static String fieldIn(TokenStreamContext object, String name) {
        String parent = fieldAt(object.getParent());
        return parent.isEmpty() ? Quote.ifOdd(name) : parent + "." + Quote.ifOdd(name);
    }
}
