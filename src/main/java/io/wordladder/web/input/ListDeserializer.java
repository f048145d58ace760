package io.wordladder.web.input;

import io.wordladder.engine.model.HeapSize;
import io.wordladder.engine.words.TextList;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import tools.jackson.core.JsonParser;
import tools.jackson.core.JsonToken;
import tools.jackson.core.TokenStreamContext;
import tools.jackson.databind.BeanProperty;
import tools.jackson.databind.DeserializationContext;
import tools.jackson.databind.JavaType;
import tools.jackson.databind.ValueDeserializer;

/**
 * Reads an array up to its {@link MaxEntries}. A faulty entry stays in the list, as null or as a blank, so that the
 * others keep their indexes.
 */
final class ListDeserializer extends ValueDeserializer<Object> {

    private final @Nullable MaxEntries limit;
    private final String remedyForNull;
    private final Class<?> entryType;
    private final ValueDeserializer<?> entries;

    ListDeserializer() {
        this(null, "", String.class, new ScalarDeserializer(String.class, null));
    }

    private ListDeserializer(
            @Nullable MaxEntries limit, String remedyForNull, Class<?> entryType, ValueDeserializer<?> entries) {
        this.remedyForNull = remedyForNull;
        this.limit = limit;
        this.entryType = entryType;
        this.entries = entries;
    }

    @Override
    public ValueDeserializer<?> createContextual(DeserializationContext context, BeanProperty field) {
        JavaType type = field.getType().getContentType();
        ValueDeserializer<?> ofEntries = context.findContextualValueDeserializer(type, field);
        Positional positional = field.getAnnotation(Positional.class);
        String remedy = positional == null ? "remove it" : positional.value();
        return new ListDeserializer(field.getAnnotation(MaxEntries.class), remedy, type.getRawClass(), ofEntries);
    }

    @Override
    public @Nullable Object deserialize(JsonParser parser, DeserializationContext context) {
        Binding binding = Binding.of(context);
        if (!parser.isExpectedStartArrayToken()) {
            String given = parser.currentToken().isScalarValue() ? parser.getString() : "";
            String example = "such as [" + (given.matches("\\d{1,9}") ? given : '"' + given + '"') + "]";
            String how = given.matches("[\\w-]{1,40}") ? example : "in square brackets";
            return binding.skip(parser, "must be an array, " + how, "");
        }
        TokenStreamContext array = parser.streamReadContext();
        int most = limit == null ? MaxEntries.DEFAULT : binding.limits().entries(limit.value());
        List<?> list = entryType == String.class ? readTexts(parser, context, most) : readValues(parser, context, most);
        if (!parser.hasToken(JsonToken.END_ARRAY)) {
            throw binding.tooMany(array, (limit == null ? "" : limit.value() + " ") + "limit of " + most);
        }
        return list;
    }

    /** This is the loop that reads a caller's words. It copies each one's chars, and makes no object for it. */
    private TextList readTexts(JsonParser parser, DeserializationContext context, int most) {
        Binding binding = Binding.of(context);
        TextList.Builder texts = new TextList.Builder(binding.budget());
        while (parser.nextToken() != JsonToken.END_ARRAY && texts.size() < most) {
            if (parser.hasToken(JsonToken.VALUE_STRING)) {
                int length = binding.textLength(parser);
                texts.add(parser.getStringCharacters(), parser.getStringOffset(), length);
                // A query string has another parser.
                if (parser instanceof WordListParser body) {
                    body.readPlainTexts(texts, most);
                }
            } else {
                readEntry(parser, context);
                texts.add("");
            }
        }
        return texts.build();
    }

    private List<@Nullable Object> readValues(JsonParser parser, DeserializationContext context, int most) {
        List<@Nullable Object> values = new ArrayList<>();
        while (parser.nextToken() != JsonToken.END_ARRAY && values.size() < most) {
            Binding.of(context).budget().reserve(HeapSize.LIST_ENTRY + HeapSize.SMALL_OBJECT);
            values.add(readEntry(parser, context));
        }
        return values;
    }

    private @Nullable Object readEntry(JsonParser parser, DeserializationContext context) {
        if (parser.hasToken(JsonToken.VALUE_NULL)) {
            return Binding.of(context).skip(parser, "is null", remedyForNull);
        }
        boolean fits = entries instanceof ScalarDeserializer || parser.isExpectedStartObjectToken();
        return fits ? entries.deserialize(parser, context) : Binding.of(context).skip(parser, "must be an object", "");
    }
}
