package io.wordladder.web.request;

import io.wordladder.engine.Words;
import io.wordladder.web.problem.Refusal;
import tools.jackson.core.JsonParser;
import tools.jackson.core.JsonToken;
import tools.jackson.core.exc.StreamConstraintsException;
import tools.jackson.databind.DeserializationContext;
import tools.jackson.databind.ValueDeserializer;

/** Reads a JSON string, and nothing else, as text. A huge one is refused before it is held. */
final class TextReader extends ValueDeserializer<String> {

    /** Room for the longest word that any setting allows, with blanks around it. */
    static final int LONGEST = 10 * Words.MAX_LENGTH * Words.MAX_CHARS_PER_LETTER;

    private final int wordLength;

    TextReader(int wordLength) {
        this.wordLength = wordLength;
    }

    @Override
    public String deserialize(JsonParser parser, DeserializationContext context) {
        if (!parser.hasToken(JsonToken.VALUE_STRING)) {
            return (String) context.handleUnexpectedToken(String.class, parser);
        }
        try {
            return parser.getString();
        } catch (StreamConstraintsException tooLong) {
            throw Refusal.ofField(
                    ListReader.field(parser.streamReadContext()),
                    "is far past the word-length limit of " + wordLength,
                    "");
        }
    }
}
