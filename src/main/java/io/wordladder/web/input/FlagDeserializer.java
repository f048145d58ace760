package io.wordladder.web.input;

import org.jspecify.annotations.Nullable;
import tools.jackson.core.JsonParser;
import tools.jackson.databind.DeserializationContext;
import tools.jackson.databind.ValueDeserializer;

/** Takes only true and false, with or without quotes. Jackson's own would take any number too. */
final class FlagDeserializer extends ValueDeserializer<Boolean> {
    @Override
    public @Nullable Boolean deserialize(JsonParser parser, DeserializationContext context) {
        String text = parser.currentToken().isScalarValue() ? parser.getString() : "";
        if (text.equalsIgnoreCase("true") || text.equalsIgnoreCase("false")) {
            return Boolean.valueOf(text);
        }
        return Binding.of(context).skip(parser, "must be true or false", "");
    }
}
