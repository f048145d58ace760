package io.wordladder.web.input;

import io.wordladder.engine.model.HeapSize;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import tools.jackson.core.JsonParser;
import tools.jackson.core.JsonToken;
import tools.jackson.databind.DeserializationContext;
import tools.jackson.databind.ValueDeserializer;

/** Reads an object whose values are texts. Jackson's own would take any number of entries, and not count their heap. */
final class TextMapDeserializer extends ValueDeserializer<Object> {

    private static final int MOST_ENTRIES = 1_000;

    @Override
    public @Nullable Object deserialize(JsonParser parser, DeserializationContext context) {
        Binding binding = Binding.of(context);
        if (!parser.isExpectedStartObjectToken()) {
            return binding.skip(parser, "must be an object", "");
        }
        Map<String, @Nullable Object> entries = new LinkedHashMap<>();
        for (String name = parser.nextName(); name != null; name = parser.nextName()) {
            if (entries.size() == MOST_ENTRIES) {
                throw binding.tooMany(parser.streamReadContext(), "limit of " + MOST_ENTRIES);
            }
            // The parser keeps each name too, to notice one that is repeated.
            binding.budget().reserve(2 * (HeapSize.HASH_ENTRY + HeapSize.ofText(name)));
            entries.put(
                    name, parser.nextToken() == JsonToken.VALUE_NULL ? null : ScalarDeserializer.text(parser, binding));
        }
        entries.values().removeIf(Objects::isNull);
        return entries;
    }
}
