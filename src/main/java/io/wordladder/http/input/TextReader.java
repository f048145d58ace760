package io.wordladder.http.input;

import org.jspecify.annotations.Nullable;
import tools.jackson.core.JsonParser;
import tools.jackson.core.JsonToken;
import tools.jackson.core.exc.StreamConstraintsException;
import tools.jackson.databind.DeserializationContext;
import tools.jackson.databind.ValueDeserializer;

/** Reads a JSON string, and nothing else, as text. A huge one is refused before it is held in memory. */
final class TextReader extends ValueDeserializer<String> {
    private final String tooLong;

    TextReader(String tooLong) {
        this.tooLong = tooLong;
    }

    @Override
    public @Nullable String deserialize(JsonParser parser, DeserializationContext context) {
        if (!parser.hasToken(JsonToken.VALUE_STRING)) {
            FaultyValues.skip(parser, "must be text in double quotes", "");
            return null;
        }
        try {
            return parser.getString();
        } catch (StreamConstraintsException huge) {
            FaultyValues.skip(parser, tooLong, "");
            throw FieldProblems.ofThisRequest().toRefusal();
        }
    }
}
