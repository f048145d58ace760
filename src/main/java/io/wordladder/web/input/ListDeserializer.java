package io.wordladder.web.input;

import io.wordladder.engine.model.HeapSize;
import io.wordladder.engine.words.TextList;
import io.wordladder.settings.Settings;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import tools.jackson.core.JsonParser;
import tools.jackson.core.JsonToken;
import tools.jackson.core.TokenStreamContext;
import tools.jackson.databind.BeanProperty;
import tools.jackson.databind.DeserializationContext;
import tools.jackson.databind.ValueDeserializer;

/** Reads an array up to its {@link MaxEntries}. A faulty entry stays in the list, as null or as a blank, so that the others keep their indexes. */
final class ListDeserializer extends ValueDeserializer<List<?>> {
    private final Settings.Limits limits;
    private final @Nullable MaxEntries limit;
    private final int mostEntries;
    private final ValueDeserializer<?> entries;

    ListDeserializer(Settings.Limits limits) {
        this(limits, null, new TextDeserializer());
    }

    private ListDeserializer(Settings.Limits limits, @Nullable MaxEntries limit, ValueDeserializer<?> entries) {
        this.limits = limits;
        this.limit = limit;
        this.entries = entries;
        mostEntries = limit == null ? MaxEntries.DEFAULT : limits.entries(limit.value());
    }

    @Override
    public ValueDeserializer<?> createContextual(DeserializationContext context, BeanProperty field) {
        return new ListDeserializer(
                limits,
                field.getAnnotation(MaxEntries.class),
                context.findContextualValueDeserializer(field.getType().getContentType(), field));
    }

    @Override
    public @Nullable List<?> deserialize(JsonParser parser, DeserializationContext context) {
        Binding binding = Binding.of(context);
        if (!parser.isExpectedStartArrayToken()) {
            String given = parser.currentToken().isScalarValue() ? parser.getString() : "";
            String example = given.matches("\\d{1,9}") ? given : given.matches("[\\w-]{1,40}") ? '"' + given + '"' : "";
            return binding.skip(
                    parser,
                    "must be an array" + (example.isEmpty() ? ", in square brackets" : ", such as [" + example + "]"),
                    "");
        }
        return entries instanceof TextDeserializer
                ? readTexts(parser, context, binding)
                : readValues(parser, context, binding);
    }

    /** This is the loop that reads a caller's words. It copies each one's chars, and makes no object for it. */
    private TextList readTexts(JsonParser parser, DeserializationContext context, Binding binding) {
        TextList.Builder texts = new TextList.Builder(binding.budget);
        while (nextEntry(parser, texts.size(), binding)) {
            if (parser.hasToken(JsonToken.VALUE_STRING)) {
                int length = binding.textLength(parser);
                texts.add(parser.getStringCharacters(), parser.getStringOffset(), length);
            } else {
                readEntry(parser, context, binding);
                texts.add("");
            }
        }
        return texts.build();
    }

    private List<@Nullable Object> readValues(JsonParser parser, DeserializationContext context, Binding binding) {
        List<@Nullable Object> values = new ArrayList<>();
        while (nextEntry(parser, values.size(), binding)) {
            binding.budget.reserve(HeapSize.LIST_ENTRY + HeapSize.SMALL_OBJECT);
            values.add(readEntry(parser, context, binding));
        }
        return values;
    }

    private @Nullable Object readEntry(JsonParser parser, DeserializationContext context, Binding binding) {
        return parser.hasToken(JsonToken.VALUE_NULL)
                ? binding.skip(parser, "is null", "remove it")
                : entries.deserialize(parser, context);
    }

    /** Moves to the next entry, and returns false at the array's end. */
    private boolean nextEntry(JsonParser parser, int entriesSoFar, Binding binding) {
        if (parser.nextToken() == JsonToken.END_ARRAY) {
            return false;
        }
        if (entriesSoFar == mostEntries) {
            TokenStreamContext array = parser.currentToken().isStructStart()
                    ? parser.streamReadContext().getParent()
                    : parser.streamReadContext();
            String name = limit == null ? "limit" : limit.value() + " limit";
            binding.problems.add(
                    JsonProblems.fieldAt(array.getParent()),
                    "has more entries than the " + name + " of " + mostEntries,
                    "send fewer");
            throw binding.problems.toRefusal();
        }
        return true;
    }
}
