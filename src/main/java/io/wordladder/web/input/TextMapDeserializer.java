package io.wordladder.web.input;

import io.wordladder.engine.model.HeapSize;
import java.util.LinkedHashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import tools.jackson.core.JsonParser;
import tools.jackson.core.JsonToken;
import tools.jackson.databind.DeserializationContext;
import tools.jackson.databind.ValueDeserializer;

/** Reads an object whose values are texts. Jackson's own would take any number of entries, and not count their heap. */
final class TextMapDeserializer extends ValueDeserializer<Map<String, String>> {
    private static final int MOST_ENTRIES = 1_000;

    private final TextDeserializer texts = new TextDeserializer();

    @Override
    public @Nullable Map<String, String> deserialize(JsonParser parser, DeserializationContext context) {
        Binding binding = Binding.of(context);
        if (!parser.isExpectedStartObjectToken()) {
            return binding.skip(parser, "must be an object", "");
        }
        String field = JsonProblems.fieldAt(parser.streamReadContext().getParent());
        Map<String, String> entries = new LinkedHashMap<>();
        for (int count = 0; parser.nextName() != null; count++) {
            if (count == MOST_ENTRIES) {
                binding.problems.add(field, "has more entries than the limit of " + MOST_ENTRIES, "send fewer");
                throw binding.problems.toRefusal();
            }
            String name = parser.currentName();
            // The parser keeps each name too, to notice one that is repeated.
            binding.budget.reserve(2 * (HeapSize.HASH_ENTRY + HeapSize.ofText(name)));
            String text = parser.nextToken() == JsonToken.VALUE_NULL ? null : texts.deserialize(parser, context);
            if (text != null) {
                entries.put(name, text);
            }
        }
        return entries;
    }
}
