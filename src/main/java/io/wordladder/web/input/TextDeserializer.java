package io.wordladder.web.input;

import io.wordladder.engine.model.HeapSize;
import org.jspecify.annotations.Nullable;
import tools.jackson.core.JsonParser;
import tools.jackson.core.JsonToken;
import tools.jackson.databind.DeserializationContext;
import tools.jackson.databind.ValueDeserializer;

/** Takes only a JSON string for text. Jackson's own would turn 12 into "12". */
final class TextDeserializer extends ValueDeserializer<String> {
    @Override
    public @Nullable String deserialize(JsonParser parser, DeserializationContext context) {
        Binding binding = Binding.of(context);
        if (!parser.hasToken(JsonToken.VALUE_STRING)) {
            return binding.skip(parser, "must be text in double quotes", "");
        }
        binding.textLength(parser);
        String text = parser.getString();
        binding.budget.reserve(HeapSize.HASH_ENTRY + HeapSize.ofText(text));
        return text;
    }
}
